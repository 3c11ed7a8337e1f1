package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.definition.Draft;
import agon.definition.Key;
import agon.message.Message.Seek;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class WatchingTest extends BrowserTests {
    private static final String MARKUP = "<img src onerror></script>";

    @Test
    void aTournamentIsFollowedLiveFromItsFirstMoveToItsEnd() {
        site.host(new Draft()
                .set(Key.GAME, "tictactoe")
                .set(Key.ROUNDS, "2")
                .set(Key.OPENING_PLIES, "0")
                .set(Key.MOVE_TIME, "100s")
                .add("remote:alice")
                .add("random"));
        Semaphore moves = new Semaphore(0);
        open("/tournaments/1");
        browser.see(".heading", "0 of 4 matches");
        browser.see(".awaited", "Waiting for alice until");
        browser.see(".awaited", "(10 minutes from now)");

        site.connect("alice", null, turn -> {
            moves.acquireUninterruptibly();
            return turn.legal().get(0);
        });
        browser.click(".miniatures a");
        browser.see("h1", "live");
        int marks = browser.texts(".square svg").size();
        moves.release();
        browser.until("two more marks", () -> browser.texts(".square svg").size() == marks + 2);
        browser.click(".moves li:last-child a");
        browser.until("an address for the newest move", () -> browser.url().endsWith("?move=" + (marks + 2)));
        browser.press("Back to live");
        browser.press("Tournament 1");
        browser.see("h1", "running");
        assertThat(browser.has(".awaited")).isFalse();
        moves.release(100);

        browser.see("h1", "finished");
        assertThat(browser.texts(".standings tbody .name")).containsExactlyInAnyOrder("alice", "random");
        assertThat(browser.texts(".standings .interval")).hasSize(2);
    }

    @Test
    void aCellOfTheCrosstableLeadsToAReplayThatCanBeSteppedThrough() {
        site.agon("run", "--rounds", 1, "--seed", 1, "-a", "Deep=alphabeta", "-a", "greedy", "-a", "random")
                .ok();
        open("/");
        browser.click(".listing a");
        browser.click(".crosstable td[title^='Deep against random'] a");
        browser.see(".heading", "2 matches");
        browser.click(".matches a");
        browser.see(".outcome", "won after");
        String id = browser.url().replaceAll(".*/", "");
        JsonNode match = site.agon("export").jsonLines().get(Integer.parseInt(id) - 1);
        assertThat(match.get("players").toString()).contains("Deep", "random");
        assertThat(browser.texts(".graph canvas")).hasSize(3);

        browser.keys(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
        browser.until("a URL for the move", () -> browser.url().endsWith("?move=3"));
        browser.open(browser.url());
        browser.see(".scrubber output", "3 /");
        assertThat(browser.squares())
                .filteredOn(square -> !square.endsWith("free"))
                .containsExactlyInAnyOrder(
                        match.at("/moves/0").asText() + ": blocked",
                        match.at("/moves/1").asText() + ": seat 1",
                        match.at("/moves/2").asText() + ": seat 0");

        browser.click(".scrubber option[value='100']");
        browser.click("[aria-label^=Autoplay][title]");
        browser.see(".scrubber output", match.get("moves").size() + " / ");
    }

    @Test
    void anEmptyServerShowsHowToConnectAndStartsTheBundledAgents() {
        open("/");
        browser.see("pre", "agon connect tcp://127.0.0.1:");
        browser.click("option[value=tictactoe]");
        browser.press("Start");
        browser.see(".standings", "random");
    }

    @Test
    void aBotsPageExplainsItsForfeitsAndKeepsItsTextAsText() throws InterruptedException {
        site.play("<b>clumsy", null, new Seek("tictactoe", "random", 1), turn -> "z9");
        open("/bots?name=%3Cb%3Eclumsy");
        browser.see("[aria-label='Recent forfeits']", "<b>clumsy played 'z9'");
        browser.see("[aria-label='Recent forfeits']", "(not rated)");
        browser.see("[aria-label='Unrated matches']", "lost");
        browser.click("[aria-label='Recent forfeits'] a");
        browser.see(".outcome", "illegal");
        assertThat(browser.texts(".slider .forfeit")).hasSize(1);
    }

    @Test
    void aNameThatIsMarkupStaysTextOnThePagesAndInTheFile() throws IOException {
        site.agon(
                        "run",
                        "--game",
                        "tictactoe",
                        "--name",
                        MARKUP,
                        "--sprt",
                        "0,200",
                        "-a",
                        MARKUP + "=greedy",
                        "-a",
                        "random")
                .ok();
        Path file = Files.writeString(
                site.folder.resolve("report.html"),
                site.agon("report", "--format", "html").ok());

        for (String url : List.of(file.toUri().toString(), site.url("/tournaments/1"))) {
            browser.open(url);
            browser.see("h1", MARKUP);
            assertThat(browser.texts(".standings .name")).contains(MARKUP);
            assertThat(browser.texts(".crosstable td[title]")).hasSize(2);
            assertThat(browser.has("[aria-label=SPRT] canvas")).isTrue();
            assertThat(browser.has("main img")).isFalse();
        }
        browser.press(MARKUP);
        browser.see("[aria-label='Against each opponent']", "random");
        assertThat(browser.texts("h1")).containsExactly(MARKUP);
    }

    @Test
    void aGameWithNoBoardOfItsOwnIsReplayedAndItsFileIsNotNamed() {
        Path tree = Agon.ROOT.resolve("examples/trees/alphabeta.yaml");
        site.agon("run", "--game", "tree:file=" + tree, "--rounds", 1, "-a", "alphabeta", "-a", "random")
                .ok();
        open("/matches/1");
        browser.see(".stage .figures", "node");
        assertThat(browser.texts("main").get(0)).doesNotContain("alphabeta.yaml", "in the lab");
    }

    @Test
    void eachPuzzleIsReplayedOnABoardOfItsOwn() {
        List<String> puzzles = List.of("sliding", "jugs", "sudoku");
        for (String puzzle : puzzles) {
            site.agon("run", "--game", puzzle, "--rounds", 1, "--seed", 1, "-a", "champion", "-a", "random")
                    .ok();
            open("/tournaments/" + (puzzles.indexOf(puzzle) + 1) + "/matches?player=champion");
            browser.click(".matches a");
            browser.see(".outcome", "champion solved it");
            browser.see(".board." + puzzle);
        }
    }

    @Test
    void aPageThatLosesTheServerSaysSoAndCatchesUp() {
        expectFailedRequests();
        open("/");
        browser.see(".welcome");

        site.without(() -> {
            browser.see(".offline", "can't be reached");
            site.agon("run", "--game", "tictactoe", "--name", "Meanwhile", "-a", "random", "-a", "random")
                    .ok();
        });

        browser.see(".listing", "Meanwhile");
        browser.until("no warning", () -> !browser.has(".offline"));
    }
}
