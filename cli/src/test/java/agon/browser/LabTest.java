package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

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
}
