package agon.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/** The scripts and styles that draw a report. The HTML file inlines them, and a server's pages load them. */
public final class Components {
    /** A module's name for Preact with htm. An import map says where it is. */
    public static final String PREACT = "htm/preact";

    public static final String UPLOT = "uplot";

    /** What the names of this package's own modules start with. */
    public static final String OWN = "report/";

    private static final String OWN_FOLDER = "/agon/report/web/";
    private static final String HTM_FOLDER = "/META-INF/resources/_static/htm/3.1.1/";
    private static final String UPLOT_FOLDER = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    private static final List<String> STYLES =
            List.of("theme.css", "layout.css", "tables.css", "charts.css", "bracket.css");

    private Components() {}

    /** The source of a module, by the name that it is imported under. */
    public static String module(String name) {
        return switch (name) {
            case PREACT -> text(HTM_FOLDER + "preact/standalone.module.js");
            // Its build as a module is not minified, and three times the size.
            case UPLOT -> text(UPLOT_FOLDER + "uPlot.iife.min.js") + "export default uPlot;";
            default -> text(OWN_FOLDER + name.substring(OWN.length()));
        };
    }

    public static String styles() {
        return text(UPLOT_FOLDER + "uPlot.min.css")
                + STYLES.stream().map(name -> text(OWN_FOLDER + name)).collect(Collectors.joining());
    }

    /** How a Content-Security-Policy allows exactly this inline script or style. */
    public static String allowing(String inline) {
        return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(inline)) + "'";
    }

    /** A resource, or an {@link UncheckedIOException} if there is none. */
    public static String text(String resource) {
        try {
            return IOUtils.resourceToString(resource, UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
