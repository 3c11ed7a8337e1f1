package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new server and the one browser, and fails it if the browser's console has a complaint. */
@ExtendWith(BrowserTests.Launch.class)
abstract class BrowserTests {
    private static final String SKIPPED = "Skipping browser tests: they need chromium and chromedriver on the PATH.";

    private static final Pattern FAILED_REQUEST = Pattern.compile("Failed to load resource|WebSocket");

    static Browser browser;

    Site site;

    private boolean expectsFailures;

    /** The browser is kept in the session's store, which closes it after this JVM's last test. */
    static final class Launch implements BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext context) {
            ExtensionContext.Store store = context.getStore(StoreScope.LAUNCHER_SESSION, Namespace.GLOBAL);
            browser = store.get(Browser.class, Browser.class);
            if (browser == null) {
                browser = ("firefox".equals(System.getenv("BROWSER_TESTS")) ? Browser.firefox() : Browser.chromium())
                        .orElse(null);
                store.put(Browser.class, browser);
            }
            if (browser == null) {
                System.err.println(SKIPPED);
            }
            assumeTrue(browser != null, SKIPPED);
        }
    }

    @BeforeEach
    void startServer(@TempDir Path folder) {
        site = new Site(folder);
    }

    @AfterEach
    void stopServer() {
        browser.leave();
        site.close();
        assertThat(browser.complaints())
                .filteredOn(line ->
                        !(expectsFailures && FAILED_REQUEST.matcher(line).find()))
                .isEmpty();
    }

    /** For a test in which requests fail, each of which the browser logs. */
    void expectFailedRequests() {
        expectsFailures = true;
    }

    void open(String path) {
        browser.open(site.url(path));
    }
}
