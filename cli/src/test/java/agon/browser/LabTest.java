package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.server.ServerSettings;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LabTest extends BrowserTests {
    @Test
    void aFormulaIsCorrectedAsItIsTypedAndRacedToARating() {
        open("/lab?game=isolation:size=5x5");
        browser.type("#formula", " + blankz");
        browser.see(".editor mark", "blankz");
        browser.press("Use blanks");
        browser.see(".verdict.good");

        browser.click("[name=Rounds] option[value='10']");
        browser.click("[name='Nodes a move'] option[value='100']");
        browser.press("Race");

        browser.see(".result[data-status=finished]");
        assertThat(browser.texts(".result b").get(0)).matches("Elo [+−]?\\d+ ±\\d+");
        assertThat(browser.texts(".standings .spec")).contains("id:eval=own_moves - opp_moves + blanks,nodes=100");
    }

    @Test
    void aSearchTreeShowsItsPrunedBranchesAndTheirPositions() {
        open("/lab?game=tictactoe");
        browser.click(".square[name=b2][aria-disabled=false]");
        browser.until("the move", () -> browser.squares().contains("b2: X"));
        browser.press("Search");
        browser.see(".tree");
        assertThat(browser.texts(".tree [aria-label='Ply 1'] li")).hasSize(8);

        browser.click(".tree [aria-label='Ply 1'] li:last-child button");

        browser.see(".tree .pruned", "pruned");
        browser.until("its position", () -> browser.squares().contains("c3: O"));
    }

    @Test
    void aLinkHoldsTheWholeLabAndItsResultsLastOnlyAsLongAsTheirInputs() {
        open("/lab?moves=d4,b2&formula=own_moves+-+2*opp_moves&nodes=100&rounds=1&rivals=open");
        browser.click("[name=Agent] option[value=id]");
        browser.click("[name=Depth] option[value='5']");
        browser.press("Search");
        browser.press("Race");
        browser.see(".result[data-status=finished]");
        browser.see(".tree [aria-label='Ply 1']", "(again)");
        List<String> rows = browser.texts(".tree [aria-label='Ply 1'] .node");
        int again = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).contains("(again)"))
                .findFirst()
                .orElseThrow();
        List<String> first = openRow(again - 1);
        List<String> second = openRow(again);
        assertThat(second).isNotEqualTo(first);

        browser.until("the address", () -> browser.url().matches(".*tree=root\\." + again + "(&.*)?"));
        browser.reload();
        browser.see(".result[data-status=finished]");
        browser.see(".tree [aria-current=true]", "(again)");
        assertThat(browser.texts(".tree [aria-label='Ply 2'] .node")).isEqualTo(second);
        assertThat(browser.texts(".standings tbody .name")).containsExactlyInAnyOrder("Your formula", "open");

        browser.type("#formula", " + 1");
        browser.see(".earlier", "own_moves - 2*opp_moves");
        assertThat(browser.has(".tree, .result, .standings")).isFalse();
        browser.press("Go back to it");
        browser.see(".result", "your formula");
    }

    @Test
    void aFormulaSurvivesMistypedRulesAndAnOverlongPasteAndIsNotPassedUnchecked() {
        expectFailedRequests();
        open("/lab?game=tictactoe&formula=own_threats");
        browser.see(".verdict.good");
        browser.paste("[name=Rules]", "tictacto");
        browser.see(".notice.error", "tictacto");
        browser.paste("[name=Rules]", "tictactoe:size=4x4");
        browser.see(".editor div", "own_threats");
        String long1200 = "own_potential  -  1  +  ".repeat(50) + "1";
        browser.paste("#formula", long1200);
        browser.see(".editor div", long1200);
        browser.see(".verdict.good");
        browser.paste("#formula", "1+".repeat(2500));
        browser.see(".verdict.bad", "4,000 characters, not 5,000");
        browser.see(".glossary", "Marks made so far.");

        site.without(() -> {
            browser.paste("#formula", "own_threats +");
            browser.see(".verdict", "has not been checked");
        });
        browser.see(".verdict.bad", "at column");
    }

    @Test
    void aDoubleClickStartsOneRaceWhichSaysWhenItEndsAndCanBeStopped() {
        open("/lab?game=2048&nodes=20000&rounds=500");
        browser.see(".verdict.good");
        browser.doubleClick("[aria-label='Race it'] .primary");
        browser.see(".progress", "stops in");
        browser.press("Stop");

        browser.see(".result[data-status=interrupted]", "When the race was stopped");
        assertThat(site.agon("list", "tournaments", "--format", "json").json()).hasSize(1);
    }

    @Test
    void aPuzzleShowsAPlannersTreeAndARaceFlattersNoFormula() {
        open("/lab?game=sliding&position=7,2,4/5,0,6/8,3,1&tree=root&nodes=1&rounds=2");
        browser.see(".figures", "26 moves");
        browser.see(".tree [aria-label='Ply 26'] .best", "★");
        browser.press("Race");
        browser.see(".result[data-status=finished]", "has solved no puzzle");

        browser.click("[name='Nodes a puzzle'] option[value='500000']");
        browser.press("Race");
        browser.see(".result[data-status=finished]", "with manhattan");
        browser.click("[name=Agent] option[value=ucs]");
        browser.see(".about", "does not use your formula");
    }

    @Test
    void onAClassServerAStudentsOwnTokenOpensASharedSearchAndRaces() {
        site.close();
        site = new Site(
                site.folder,
                Catalog.bundled(),
                new ServerSettings("127.0.0.1", 0, 0, false, List.of("class.example"), null));
        expectFailedRequests();
        open("/lab?game=tictactoe&agent=minimax&depth=2&tree=root&rounds=1&nodes=100");
        browser.see(".notice.error", "needs your token");

        browser.type("[name=token]", Visitor.registered(site, "ada").token());
        browser.press("Race");

        browser.see(".result[data-status=finished]");
        browser.see(".tree [aria-label='Ply 1']", "b2");
    }

    /** Returns the nodes below it. */
    private List<String> openRow(int row) {
        String node = ".tree [aria-label='Ply 1'] li:nth-child(" + (row + 1) + ") .node";
        browser.click(node);
        browser.see(node + "[aria-current=true]");
        return browser.texts(".tree [aria-label='Ply 2'] .node");
    }
}
