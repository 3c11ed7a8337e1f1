package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.Clock;
import agon.clock.TimeControl;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PlayingTest extends BrowserTests {
    private static final String LEGAL = ".square[aria-disabled=false]";

    @Test
    void isolationIsPlayedToItsEndByMouseAndThenReplayed() {
        start("game=isolation:size=4x4&opponent=alphabeta&seat=1");
        assertThat(browser.texts(LEGAL))
                .as("the squares left after the agent's placement")
                .hasSize(15);

        browser.until("the end of the match", () -> {
            if (browser.has(LEGAL)) {
                browser.click(LEGAL);
            }
            return browser.texts("h1").contains("Match over");
        });

        assertThat(browser.texts(".piece")).hasSize(2);
        assertThat(browser.squares())
                .filteredOn(square -> square.endsWith(", out"))
                .hasSize(1);

        browser.press("Replay");
        browser.see(".seats", "alphabeta");
        browser.see(".outcome", "won after");
    }

    @Test
    void ticTacToeIsPlayedByKeyboardAndCanBeResigned() {
        start("game=tictactoe&opponent=champion");

        browser.keys(Keys.RIGHT, Keys.RIGHT, Keys.DOWN, Keys.ENTER);
        browser.until("the agent's answer", () -> browser.texts(LEGAL).size() == 7);
        assertThat(browser.squares()).contains("b2: X");

        browser.press("Resign");
        browser.see(".outcome", "champion won");
    }

    @Test
    void theClockShowsAllTheTimeThatThereIs() {
        start("game=tictactoe");
        assertThat(browser.texts(".clock").get(0)).matches("10:00|9:\\d\\d");
        TimeControl time = site.liveMatch(1).setup().seats().get(0).time();
        assertThat(Duration.ofNanos(Clock.start(time).limitNanos())).hasMinutes(10);
    }

    @Test
    void twenty48IsPlayedByKeysAndBySwipes() {
        start("game=2048");
        int dealt = tileSum();

        // Two tiles can always slide left or right, and each slide adds a tile.
        browser.keys(Keys.LEFT, Keys.RIGHT);
        browser.until("a new tile", () -> tileSum() > dealt);

        browser.press("Resign");
        browser.press("Play again");
        browser.see("h1", "Your move");
        int dealtAgain = tileSum();
        browser.swipe(".squares", browser.has("[name=left]:enabled") ? -80 : 80);
        browser.until("a new tile", () -> tileSum() > dealtAgain);
    }

    @Test
    void aGuestReturnsToTheirMatchAndLaterFindsItAmongTheirFinishedOnes() {
        start("game=tictactoe");
        playCentre();

        browser.reload();
        seeCentrePlayed();
        browser.press("Tournaments");
        browser.see(".welcome");
        browser.back();
        seeCentrePlayed();
        browser.press("Play");
        seeCentrePlayed();
        browser.inAnotherTab(() -> {
            open("/play");
            seeCentrePlayed();
        });
        browser.press("Play here");
        seeCentrePlayed();

        browser.press("New game");
        browser.see("[aria-label='Your matches']", "resign");
        browser.click(".matches a");
        browser.see(".outcome", "champion won after 2 moves");
    }

    @Test
    void withATokenEachNewGameIsTheOneThatWasAskedFor() {
        String token = site.register("ada");
        open("/play");
        browser.eval("sessionStorage.setItem('bot-token', '" + token + "')");
        start("game=isolation:size=9x9");
        browser.click(LEGAL);

        browser.press("New game");
        browser.click("[name=Game] option[value=tictactoe]");
        browser.press("Start the match");
        playCentre();

        assertThat(browser.squares()).hasSize(9);
        browser.until("the address of the new match", () -> browser.url().contains("match=2"));
        String address = browser.url();
        // The match's page would seek a new match as a guest if its token went while it was open.
        open("/");
        browser.eval("sessionStorage.clear()");
        browser.open(address);
        browser.see("h1", "Not your match");
    }

    @Test
    void playGoesOnThroughConnectionsThatBreakUnnoticed() throws IOException {
        expectFailedRequests();
        try (Cable cable = new Cable(site.port())) {
            browser.open(cable.url("/play?game=tictactoe"));
            browser.press("Start the match");
            browser.see("h1", "Your move");

            cable.loseAll();
            browser.click(LEGAL + "[name=b2]");
            // The page's patience is shortened, or the test would take as long as it.
            browser.eval("""
                    (window.usualTimeout = window.setTimeout,
                     window.setTimeout = (task, ms) => window.usualTimeout(task, ms / 30)).name""");
            browser.see(".notice", "The connection was lost");
            browser.eval("(window.setTimeout = window.usualTimeout).name");
            cable.cut();
            seeCentrePlayed();

            cable.loseAnswers();
            browser.press("Resign");
            browser.until("the stored match", () -> site.agon("replay", 1).status() == 0);
            cable.cut();
            browser.see("h1", "Match over");
            browser.see(".outcome", "champion won");
        }
    }

    @Test
    void aStartWithTheServerDownSaysSoAndARestartLosesTheMatchAloud() {
        expectFailedRequests();
        open("/play?game=tictactoe");
        browser.see(".board");
        site.without(() -> {
            browser.press("Start the match");
            browser.see("h1", "Can't reach the server");
        });
        browser.see("h1", "Your move");

        site.without(() -> browser.see("h1", "Reconnecting"));
        browser.see("h1", "No such match");
    }

    @Test
    void aSwipePushesTheTileUnderTheFingerAndKeysAreNeverLost() {
        start("game=sliding:size=4x4");
        List<String> dealt = browser.squares();
        int blank = IntStream.range(0, 16)
                .filter(i -> dealt.get(i).endsWith("blank"))
                .findFirst()
                .orElseThrow();
        int side = blank % 4 < 2 ? 1 : -1;
        String far = dealt.get(blank + 2 * side);

        browser.swipe("[name=" + far.substring(0, 2) + "]", -40 * side);
        browser.until(
                "two tiles pushed",
                () -> browser.squares().get(blank + 2 * side).endsWith("blank"));
        assertThat(browser.squares().get(blank + side)).endsWith(far.substring(2));

        // All of these come in one task of the page, before any can be answered.
        String keys = side > 0 ? "AaDa" : "DdAd";
        browser.eval("[...'" + keys
                + "'].forEach(key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true})))");
        browser.until("the tiles as they were dealt", () -> browser.squares().equals(dealt) && browser.has(LEGAL));
        browser.press("Resign");
        browser.see("h1", "Match over");
        assertThat(site.agon("replay", 1, "--format", "json").json().get("moves"))
                .hasSize(6);
    }

    @Test
    void aDoubleClickIsOneMove() {
        start("game=connect4&opponent=random");
        browser.doubleClick(
                LEGAL + "[name=d1]",
                () -> browser.until("the answer", () -> browser.texts(".disc").size() == 2 && browser.has(LEGAL)));
        browser.press("Resign");
        browser.see(".outcome", "won after 2 moves");
    }

    @Test
    void sudokuOffersPlainDigitsAndSaysWhyOneClashes() {
        start("game=sudoku");
        List<String> squares = browser.squares();
        String given = squares.stream()
                .filter(square -> !square.endsWith("empty"))
                .findFirst()
                .orElseThrow();
        String free = squares.stream()
                .filter(square -> square.endsWith(given.charAt(1) + ": empty"))
                .findFirst()
                .orElseThrow();
        browser.click(LEGAL + "[name=" + free.substring(0, 2) + "]");
        browser.see(".choices button");
        List<String> offered = browser.texts(".choices button");
        assertThat(offered).allMatch(label -> label.matches("\\d"));

        browser.keys(given.substring(4));
        browser.see(".refused", "There is a " + given.substring(4) + " in this row");
        browser.keys(offered.get(0));
        browser.until("the digit", () -> browser.squares().contains(free.substring(0, 4) + offered.get(0)));
        assertThat(browser.has(".refused")).isFalse();
    }

    private static void playCentre() {
        browser.click(LEGAL + "[name=b2]");
        seeCentrePlayed();
    }

    private static void seeCentrePlayed() {
        browser.until(
                "the turn after b2",
                () -> browser.texts(LEGAL).size() == 7 && browser.squares().contains("b2: X"));
    }

    private void start(String query) {
        open("/play?" + query);
        browser.press("Start the match");
        browser.see("h1", "Your move");
    }

    private static int tileSum() {
        return browser.texts(".tile").stream().mapToInt(Integer::parseInt).sum();
    }
}
