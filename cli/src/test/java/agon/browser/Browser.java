package agon.browser;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium or Firefox. Elements are named by CSS selectors, and whatever needs one waits until it is there. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(25);

    /** Selenium warns that it has no DevTools bindings for this version, which these tests don't use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    static {
        SELENIUM.setLevel(Level.SEVERE);
    }

    private final RemoteWebDriver driver;

    private Browser(RemoteWebDriver driver) {
        this.driver = driver;
    }

    /** Empty unless the browser and its driver are both on the PATH. The headless shell is the quickest. */
    static Optional<Browser> chromium() {
        return onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
                .flatMap(chromium -> onPath("chromedriver").map(chromedriver -> chromium(chromium, chromedriver)));
    }

    /** Empty unless the browser and its driver are both on the PATH. */
    static Optional<Browser> firefox() {
        return onPath("firefox-esr", "firefox")
                .flatMap(firefox -> onPath("geckodriver").map(geckodriver -> firefox(firefox, geckodriver)));
    }

    private static Browser firefox(Path firefox, Path geckodriver) {
        FirefoxOptions options =
                new FirefoxOptions().setBinary(firefox).addArguments("-headless", "-width=1280", "-height=1000");
        options.setAcceptInsecureCerts(true);
        return new Browser(new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(geckodriver.toFile())
                        .usingPort(Ports.reserve())
                        .build(),
                options));
    }

    private static Browser chromium(Path chromium, Path chromedriver) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.toFile())
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--window-size=1280,1000", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        // A browser exits when this pipe closes. The driver would otherwise kill only the script that started it.
        options.addArguments("--remote-debugging-pipe");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
        options.setAcceptInsecureCerts(true);
        return new Browser(new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.toFile())
                        .usingPort(Ports.reserve())
                        .build(),
                options));
    }

    void open(String url) {
        driver.get(url);
    }

    /** Forgets what the page has stored too, since a later server may get the same port. */
    void leave() {
        driver.executeScript("if (location.protocol === 'http:') { sessionStorage.clear(); localStorage.clear(); }");
        open("about:blank");
    }

    /** Takes some steps in a window of another size. */
    void atSize(int width, int height, Runnable steps) {
        Dimension usual = driver.manage().window().getSize();
        driver.manage().window().setSize(new Dimension(width, height));
        try {
            steps.run();
        } finally {
            driver.manage().window().setSize(usual);
        }
    }

    void reload() {
        awaitAddress();
        driver.navigate().refresh();
    }

    void back() {
        awaitAddress();
        driver.navigate().back();
    }

    /** A page writes its address within 200 ms of a change, and timers fire in order. */
    private void awaitAddress() {
        driver.executeAsyncScript("setTimeout(arguments[0], 200)");
    }

    /** Does something in a second tab, which is then closed. */
    void inAnotherTab(Runnable steps) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        try {
            steps.run();
        } finally {
            driver.close();
            driver.switchTo().window(first);
        }
    }

    /** The value of a JavaScript expression, as text. */
    String eval(String expression) {
        return String.valueOf(driver.executeScript("return " + expression));
    }

    String url() {
        return driver.getCurrentUrl();
    }

    void until(String what, BooleanSupplier condition) {
        new WebDriverWait(driver, PATIENCE, POLL)
                .ignoring(WebDriverException.class)
                .withMessage(() -> what + ", on a page that says:\n" + texts("body"))
                .until(page -> condition.getAsBoolean());
    }

    boolean has(String selector) {
        return !texts(selector).isEmpty();
    }

    /** Of every element that matches now. */
    List<String> texts(String selector) {
        Object texts = driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector);
        return ((List<?>) texts).stream().map(text -> text.toString().strip()).toList();
    }

    /** What a screen reader is told of each square. */
    List<String> squares() {
        Object labels = driver.executeScript("return [...document.querySelectorAll('.square')].map(e => e.ariaLabel)");
        return ((List<?>) labels).stream().map(String::valueOf).toList();
    }

    /** The computed value of a CSS property. */
    String style(String selector, String property) {
        see(selector);
        return eval(
                "getComputedStyle(document.querySelector('%s')).getPropertyValue('%s')".formatted(selector, property));
    }

    void see(String selector, String text) {
        until(selector + " with " + text, () -> texts(selector).stream().anyMatch(found -> found.contains(text)));
    }

    void see(String selector) {
        see(selector, "");
    }

    void click(String selector) {
        use(selector, WebElement::click);
    }

    /** A button or link. */
    void press(String label) {
        use(
                By.xpath("//*[(self::a or self::button[not(@disabled)]) and normalize-space() = '" + label + "']"),
                WebElement::click);
    }

    void type(String selector, CharSequence... keys) {
        use(selector, field -> field.sendKeys(keys));
    }

    /** Replaces a field's text at one stroke, and leaves the field. */
    void paste(String selector, String text) {
        String script = "const [field, text] = arguments; field.focus(); field.select();"
                + " document.execCommand('insertText', false, text); field.blur()";
        use(selector, field -> driver.executeScript(script, field, text));
    }

    void doubleClick(String selector) {
        use(selector, element -> new Actions(driver).doubleClick(element).perform());
    }

    /** To wherever the focus is. */
    void keys(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Two clicks, with time for something to happen between them, of which the browser calls the second a double. */
    void doubleClick(String selector, Runnable between) {
        click(selector);
        between.run();
        String script = "arguments[0].dispatchEvent(new MouseEvent('click', {bubbles: true, detail: 2}))";
        use(selector, element -> driver.executeScript(script, element));
    }

    /** With a finger, from the middle of an element. */
    void swipe(String selector, int right) {
        use(
                selector,
                element -> new Actions(driver)
                        .setActivePointer(PointerInput.Kind.TOUCH, "finger")
                        .clickAndHold(element)
                        .moveByOffset(right, 0)
                        .release()
                        .perform());
    }

    /** The console's warnings and errors since the last call. Only Chromium's driver tells them. */
    List<String> complaints() {
        if (driver instanceof FirefoxDriver) {
            return List.of();
        }
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private void use(String selector, Consumer<WebElement> action) {
        use(By.cssSelector(selector), action);
    }

    /** The page may replace or disable an element just after it is found. The driver then does nothing, and says so. */
    private void use(By target, Consumer<WebElement> action) {
        until("a chance to use " + target, () -> {
            action.accept(driver.findElement(target));
            return true;
        });
    }

    static Optional<Path> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
