package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.definition.Draft;
import agon.definition.Key;
import agon.server.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The main paths of a class, in the other browser, over HTTPS through the proxy that the docs describe. */
class FirefoxBehindNginxTest {
    @Test
    void aClassPlaysFollowsAndConnectsItsBots(@TempDir Path folder) throws Exception {
        Optional<Path> program = Browser.onPath("openssl").flatMap(openssl -> Browser.onPath("nginx"));
        Optional<Browser> firefox = program.flatMap(nginx -> Browser.firefox());
        assumeTrue(firefox.isPresent(), "This test needs nginx, openssl, Firefox and geckodriver on the PATH.");
        int port = Ports.reserve();
        String url = "https://localhost:" + port;
        ServerSettings settings = new ServerSettings("127.0.0.1", 0, 0, false, List.of(url), null);
        try (Browser browser = firefox.orElseThrow();
                Site site = new Site(folder, Catalog.bundled(), settings);
                Nginx nginx = new Nginx(program.orElseThrow(), folder, port, site.port())) {
            String token = site.register("ada");
            site.host(new Draft()
                    .set(Key.GAME, "tictactoe")
                    .set(Key.ROUNDS, "1")
                    .set(Key.MOVE_TIME, "100s")
                    .add("remote:ada")
                    .add("random"));

            browser.open(url);
            String botUrl = "wss://localhost:" + port + "/bot";
            browser.see("pre", "agon connect " + botUrl + " --token TOKEN");
            browser.click(".listing a");
            browser.see(".awaited", "ada");
            Agon.run(
                            "connect",
                            botUrl,
                            "--ca",
                            nginx.certificate,
                            "--token",
                            token,
                            "--agent",
                            "random",
                            "--game",
                            "tictactoe",
                            "--opponent",
                            "random",
                            "--matches",
                            2)
                    .ok();
            browser.see("h1", "finished");
            browser.click(".crosstable a");
            browser.click(".matches a");
            browser.see(".outcome", " after ");
            browser.keys(Keys.HOME, Keys.RIGHT);
            browser.see(".scrubber output", "1 / ");

            browser.open(url + "/play?game=tictactoe");
            browser.type("[name=token]", token);
            browser.press("Start the match");
            browser.click(".square[name=b2][aria-disabled=false]");
            browser.until(
                    "the agent's answer", () -> browser.texts(".square svg").size() == 2);
            browser.reload();
            browser.see("h1", "Your move");
            assertThat(browser.squares()).contains("b2: X");
            browser.press("Resign");
            browser.see(".outcome", "champion won");

            browser.open(url + "/lab?game=tictactoe");
            browser.type("#formula", " + linez");
            browser.see(".editor mark", "linez");
        }
    }
}
