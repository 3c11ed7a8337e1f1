package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PublishedPagesTest extends BrowserTests {
    private static final String MARKUP = "</script><img src onerror>";

    @Test
    void aSiteLeadsFromItsIndexToAReplayUnderAnyPathAndFromADisk() throws IOException {
        site.agon(
                        "run",
                        "--game",
                        "tictactoe",
                        "--name",
                        MARKUP,
                        "--rounds",
                        30,
                        "-a",
                        "A#1/?=greedy",
                        "-a",
                        "random",
                        "-a",
                        "C=random")
                .ok();
        Path folder = site.folder.resolve("public");
        site.agon("site", folder).ok();
        HttpServer host = plainHost(folder, "/~ada/my%20class/");
        try {
            browser.open("http://127.0.0.1:" + host.getAddress().getPort() + "/~ada/my%20class/");
            browser.press(MARKUP);
            assertThat(browser.has("main img")).isFalse();
            browser.click(".crosstable td[title^='A#1/? against random'] a");
            browser.see(".heading", "60 matches");
            browser.press("Older");
            browser.until("the last ten", () -> browser.texts(".matches .row").size() == 10);
            browser.click(".matches a");
            browser.see(".outcome", "after");
            browser.keys(Keys.HOME, Keys.RIGHT);
            browser.until("a URL for the move", () -> browser.url().matches(".*class/#/matches/\\d+\\?move=1"));
        } finally {
            host.stop(0);
        }

        String address = browser.url().replaceAll("^[^#]*", "");
        browser.open("about:blank");
        browser.open(folder.resolve("index.html").toUri() + address);
        browser.see(".scrubber output", "1 /");
        assertThat(browser.texts(".square svg")).hasSize(1);
        browser.press("A#1/?");
        browser.see("[aria-label='Against each opponent']", "random");
        assertThat(browser.has("a[href^='/'], a[href*='/lab'], a[href*='/play']"))
                .isFalse();
    }

    /** Serves files with no content type, as the simplest hosts do, and nothing outside the base. */
    private static HttpServer plainHost(Path folder, String base) throws IOException {
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/", exchange -> {
            try (exchange) {
                String name = exchange.getRequestURI().getRawPath().substring(base.length());
                byte[] file = Files.readAllBytes(folder.resolve(name.isEmpty() ? "index.html" : name));
                exchange.sendResponseHeaders(200, file.length);
                exchange.getResponseBody().write(file);
            }
        });
        host.start();
        return host;
    }
}
