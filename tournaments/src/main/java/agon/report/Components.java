package agon.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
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

    /** The name in a statement such as {@code import {a} from "name"}. */
    private static final Pattern IMPORTED =
            Pattern.compile("(?m)^((?:import|export)\\b[^;\"']*\\bfrom\\s*[\"'])([\\w./-]+)");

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

    /**
     * Some modules and all that they import, as the entries of an import map that needs no other file.
     *
     * @param sources gives a module's source by its name
     */
    public static Map<String, String> inline(List<String> names, UnaryOperator<String> sources) {
        Map<String, String> modules = new TreeMap<>();
        Queue<String> wanted = new ArrayDeque<>(names);
        while (!wanted.isEmpty()) {
            // No name can be relative to a data URL, so each is written in full.
            modules.computeIfAbsent(
                    wanted.remove(),
                    name -> dataUrl(
                            "text/javascript",
                            IMPORTED.matcher(sources.apply(name)).replaceAll(found -> {
                                String other = found.group(2);
                                String full = other.startsWith(".")
                                        ? URI.create(name).resolve(other).toString()
                                        : other;
                                wanted.add(full);
                                return "$1" + full;
                            })));
        }
        return modules;
    }

    public static String dataUrl(String type, String text) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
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
