package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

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

    private void start(String query) {
        open("/play?" + query);
        browser.press("Start the match");
        browser.see("h1", "Your move");
    }

    private static int tileSum() {
        return browser.texts(".tile").stream().mapToInt(Integer::parseInt).sum();
    }
}
