package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.cli.Tools;
import agon.plugin.PluginJars;
import agon.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Each game's own script and styles draw its board. */
class BoardsTest extends BrowserTests {
    @Test
    void everyBundledGameHasABoardOfItsOwn() {
        Map.of(
                        "",
                        "isolation",
                        "tictactoe",
                        "tictactoe",
                        "connect4",
                        "connect4",
                        "2048",
                        "twenty48",
                        "sliding",
                        "sliding",
                        "jugs",
                        "jugs",
                        "sudoku",
                        "sudoku")
                .forEach((game, board) -> {
                    open("/play?game=" + game);
                    browser.see(".board." + board);
                });
    }

    @Test
    void aPlugInBringsItsScriptItsStylesAndItsVariants(@TempDir Path folder) throws IOException {
        serve(PluginJars.TOLL, folder);
        open("/play?game=toll4:seats=2&opponent=random");
        browser.see("select[name=Game]", "toll4:seats=2");
        browser.press("Start the match");
        browser.press("dear");

        browser.until("the payment", () -> browser.squares().contains("a1: -5 coins"));
        assertThat(browser.style(".toll4 .square", "background-color")).contains("1, 2, 3");
        assertThat(browser.texts(".seat")).contains("♠", "♥");
        browser.press("Resign");
        browser.see("h1", "Match over");
    }

    @Test
    void aDrawingThatFailsGivesWayToThePlainBoard(@TempDir Path folder) throws IOException {
        serve(PluginJars.TOLL, folder);
        open("/play?game=toll4:turns=9");
        browser.see(".board.plain");
        assertThat(browser.complaints()).anyMatch(line -> line.contains("a fault in the drawing"));
    }

    @Test
    void aGameWithNoScriptGetsThePlainBoard(@TempDir Path folder) throws IOException {
        serve(PluginJars.EXAMPLE, folder);
        open("/play?game=nim:stones=2");
        browser.see(".board.plain");
        assertThat(browser.squares()).containsExactly("a1: o", "b1: o");
    }

    @Test
    void aPythonGameIsPlayedOnABoardThatItsHintsDraw(@TempDir Path folder) throws InterruptedException {
        Tools.require("python3");
        String examples = "exec:python3 '" + Agon.ROOT.resolve("examples/games") + "'/";
        Catalog bundled = Catalog.bundled();
        site.close();
        site = new Site(
                folder,
                bundled.offering(
                        List.of(bundled.game(examples + "breakthrough.py 2 5"), bundled.game(examples + "pacman.py"))));

        open("/play?game=breakthrough&opponent=random");
        browser.press("Start the match");
        browser.click(".square[name=a4][aria-disabled=false]");
        browser.see(".square.picked");
        assertThat(browser.texts(".choices button")).isEmpty();
        assertThat(browser.style(".token.seat-0", "background-color"))
                .isNotEqualTo(browser.style(".token.seat-1", "background-color"));
        browser.click(".square[name=b3]");
        browser.until("the pawn's step", () -> browser.squares().contains("a4: free"));
        browser.press("Resign");
        browser.press("Replay");
        browser.see("body", "a4-b3");
        assertThat(browser.texts("body").get(0)).doesNotContain("exec", "python");

        open("/play?game=pacman");
        browser.press("Start the match");
        browser.see("h1", "Your move");
        assertThat(browser.squares()).contains("a1: blocked", "b2: P");
        browser.keys(Keys.RIGHT);
        browser.until("Pac-Man's step", () -> browser.squares().contains("c2: P"));
        browser.press("Resign");
        browser.see("h1", "Match over");
    }

    private void serve(Path plugin, Path folder) throws IOException {
        site.close();
        site = new Site(folder, Catalog.load(Plugins.loader(List.of(PluginJars.build(plugin, folder)))));
    }
}
