package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.definition.Draft;
import agon.definition.Key;
import agon.message.Message.Seek;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

/** What the pages say of a tournament, and that they still say it after a reload or a failure. */
class FollowingTest extends BrowserTests {
    /** The names that something has cut off, on a page as wide as a phone's or a projector's. */
    private static final String CUT_NAMES = """
            [360, 1920].flatMap(width => {
              document.body.style.width = width + 'px';
              return [...document.querySelectorAll('.name')].filter(name => name.scrollWidth > name.clientWidth + 1);
            }).map(name => name.textContent).join()
            """;

    @Test
    void aClassKeepsItsNamesWholeAndItsPlaceThroughBackAndReload() {
        run(40, "Maximiliana Featherstonehaugh-Cholmondeley ", "--rounds", 1, "--schedule", "gauntlet");
        open("/tournaments/1");
        browser.click("[name=rows] option[value='21']");
        browser.see(".crosstable tbody .rank", "40");
        assertThat(browser.eval(CUT_NAMES)).isEmpty();
        browser.eval("document.body.style.width = ''");

        browser.eval("scrollTo(0, 1500)");
        browser.eval("document.querySelector('.standings tbody a').click()");
        browser.see("[aria-label='Against each opponent']");
        browser.back();
        seeSamePlace();
        browser.reload();
        seeSamePlace();
    }

    @Test
    void aKnockoutShowsItsBracketAndWinnerAndASwissItsPointsAndByes() {
        JsonNode cup = run(6, "P", "--schedule", "knockout", "--rounds", 2);
        open("/tournaments/1");
        browser.see(".winner", cup.at("/standings/0/name").asText());
        assertThat(browser.texts(".stages h3")).containsExactly("quarter-final", "semi-final", "final");
        assertThat(browser.texts(".tie .won")).hasSize(5);
        assertThat(browser.texts(".tie p"))
                .filteredOn(row -> row.contains("after a bye"))
                .hasSize(2)
                .allMatch(row -> row.matches("P[12] .*"));
        browser.click(".bracket > .branch > .tie");
        browser.see("h1", cup.at("/standings/1/name").asText());

        JsonNode swiss = run(5, "P", "--schedule", "swiss", "--rounds", 3).get("swiss");
        assertThat(swiss.valueStream()
                        .mapToDouble(score -> score.get("points").asDouble())
                        .sum())
                .isEqualTo(3 * (4 + 2));
        open("/tournaments/2");
        browser.see(".standings thead", "PointsByes");
        assertThat(browser.texts(".standings tbody td:nth-child(6)"))
                .containsOnly("1", "")
                .filteredOn("1"::equals)
                .hasSize(3);
    }

    @Test
    void aSpectatorOfAMatchThatARestartCutShortSeesItPlayedAgain() {
        expectFailedRequests();
        site.host(new Draft()
                .set(Key.GAME, "tictactoe")
                .set(Key.ROUNDS, "1")
                .set(Key.MOVE_TIME, "100s")
                .add("remote:alice")
                .add("random"));
        Semaphore never = new Semaphore(0);
        site.connect("alice", null, turn -> {
            never.acquireUninterruptibly();
            return turn.legal().get(0);
        });
        open("/tournaments/1");
        browser.click(".miniatures a");
        browser.see("h1", "live");

        site.without(() -> never.release(100));
        browser.see("h1", "was cut short");
        site.connect("alice", null, turn -> turn.legal().get(0));
        browser.see(".outcome", " after ");
    }

    @Test
    void aFailureOfTheServerIsToldAndTriedAgain() {
        run(2, "P", "--rounds", 1);
        open("/");
        browser.see(".listing");
        browser.eval("""
                (window.usualFetch = window.fetch,
                 window.fetch = async () => Response.json({error: 'the server failed'}, {status: 500})).name""");

        browser.click(".listing a");
        browser.see(".missing", "The server failed.");
        browser.eval("(window.fetch = window.usualFetch).name");
        browser.see(".standings");
        browser.until("no warning", () -> !browser.has(".offline"));
    }

    @Test
    void anInterruptedLadderIsMarked() throws InterruptedException {
        site.play("alice", null, new Seek("jugs", null, 1), turn -> "resign");
        open("/");
        browser.see(".card .status.open");
        site.interrupt(1);
        browser.see(".card .status.interrupted");
    }

    @Test
    void anAgentThatGaveUpShowsNoNodes() {
        JsonNode report = site.agon(
                        "run",
                        "--game",
                        "sliding:size=3x3",
                        "--rounds",
                        1,
                        "--seed",
                        1,
                        "--format",
                        "json",
                        "-a",
                        "bfs:nodes=10",
                        "-a",
                        "astar")
                .json();
        assertThat(report.get("standings").findValues("meanNodes")).anyMatch(nodes -> nodes.asDouble() == 0);
        open("/tournaments/1");
        browser.see(".standings");
        assertThat(browser.texts(".standings td.minor")).doesNotContain("0", "0.000");
    }

    @Test
    void movesHaveTheNumbersThatReplayGivesThem() {
        site.agon("run", "--game", "2048", "--rounds", 1, "--seed", 1, "-a", "random")
                .ok();
        open("/matches/1?move=7");
        browser.see(".scrubber output", "7 / ");
        String[] listed = browser.texts(".moves [aria-current=true]").get(0).split(" ", -1);
        assertThat(site.agon("replay", 1).ok()).contains("\n" + listed[0] + ". random: " + listed[1]);
        assertThat(listed[0]).isEqualTo("7");
    }

    private static void seeSamePlace() {
        browser.until(
                "the same place", () -> browser.eval("Math.round(scrollY)").equals("1500"));
        assertThat(browser.texts(".crosstable tbody .rank")).startsWith("21");
    }

    /** A tournament of tic-tac-toe among random agents, whose names are numbered from 1. */
    private JsonNode run(int entrants, String name, Object... options) {
        List<Object> args = new ArrayList<>(List.of("run", "--game", "tictactoe", "--seed", 1, "--format", "json"));
        args.addAll(List.of(options));
        for (int number = 1; number <= entrants; number++) {
            args.addAll(List.of("-a", name + number + "=random"));
        }
        return site.agon(args.toArray()).json();
    }
}
