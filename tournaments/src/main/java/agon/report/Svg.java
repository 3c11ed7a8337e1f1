package agon.report;

import agon.text.Plain;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A drawing in dark ink on white, with no scripts or style sheets, so that a word processor or LaTeX can take it in. */
final class Svg {
    static final String INK = "#1b2230";
    static final String MUTED = "#5b6577";
    static final String GRID = "#dde1e8";
    static final String ACCENT = "#2457c5";

    /** Where a chart may begin, below the heading. */
    static final int TOP = 68;

    static final int MARGIN = 16;

    /** Enough for most characters of the usual sans-serif fonts. The viewer picks the font, so it can't be measured. */
    private static final double CHARACTER_WIDTH = 7.6;

    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

    private final StringBuilder xml = new StringBuilder();

    Svg(double width, double height, String title, String subtitle) {
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$.0f' height='%2$.0f' viewBox='0 0 %1$.0f %2$.0f'"
                        + " font-family='Helvetica, Arial, sans-serif' font-size='13' role='img'>",
                width, height);
        add("<title>%s</title><rect width='100%%' height='100%%' fill='white'/>", escape(title));
        double room = width - 2 * MARGIN;
        add(
                "<text x='%d' y='26' font-size='17' font-weight='bold' fill='%s'>%s</text>",
                MARGIN, INK, escape(shorten(title, 0.75 * room)));
        text(MARGIN, 44, "start", MUTED, shorten(subtitle, 1.15 * room));
    }

    static double width(String text) {
        return CHARACTER_WIDTH * Plain.width(text);
    }

    /** Cuts out the middle, since versions of one bot tend to differ at their ends. */
    static String shorten(String text, double room) {
        int[] points = text.codePoints().toArray();
        int kept = (int) (points.length * room / Math.max(room, width(text)));
        return kept == points.length
                ? text
                : new String(points, 0, kept / 2) + "…" + new String(points, points.length - kept / 2, kept / 2);
    }

    /** The {@code anchor} is start, middle or end, and {@code y} is the middle of the line. */
    void text(double x, double y, String anchor, String colour, String text) {
        add("<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>", x, y + 4.5, anchor, colour, escape(text));
    }

    /** Text that rises at an angle, and ends at the point. */
    void slanted(double x, double y, int degrees, String anchor, String text) {
        add("<g transform='rotate(%d %.1f %.1f)'>", -degrees, x, y);
        text(x, y, anchor, INK, text);
        add("</g>");
    }

    /** Joins points that are given as x, y, x, y and so on. */
    void line(String colour, double thickness, double... coordinates) {
        String points = Arrays.stream(coordinates)
                .mapToObj(value -> String.format(Locale.ROOT, "%.1f", value))
                .collect(Collectors.joining(" "));
        add(
                "<polyline points='%s' fill='none' stroke='%s' stroke-width='%.1f' stroke-linejoin='round'/>",
                points, colour, thickness);
    }

    void dot(double x, double y, String colour) {
        add("<circle cx='%.1f' cy='%.1f' r='4' fill='%s'/>", x, y, colour);
    }

    /** Upright grid lines from {@link #TOP} down to {@code bottom}, with their labels beneath. */
    void horizontalAxis(ChartScale scale, double bottom, String label) {
        for (double tick : scale.ticks()) {
            line(tick == 0 ? MUTED : GRID, 1, scale.at(tick), TOP, scale.at(tick), bottom);
            text(scale.at(tick), bottom + 12, "middle", MUTED, scale.label(tick));
        }
        text(scale.middle(), bottom + 34, "middle", INK, label);
    }

    void verticalAxis(ChartScale scale, double left, double right, String label) {
        for (double tick : scale.ticks()) {
            line(tick == 0 ? MUTED : GRID, 1, left, scale.at(tick), right, scale.at(tick));
            text(left - 8, scale.at(tick), "end", MUTED, scale.label(tick));
        }
        slanted(MARGIN + 4, scale.middle(), 90, "middle", label);
    }

    String finish() {
        return xml + "</svg>\n";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would need a library.
    private void add(String format, Object... values) {
        xml.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String escape(String text) {
        return Plain.html(NOT_XML.matcher(Plain.line(text)).replaceAll("?"));
    }
}
