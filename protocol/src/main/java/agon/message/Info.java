package agon.message;

/**
 * What a bot says of its search, for replays.
 *
 * @param depth 0 if unknown
 * @param value NaN if unknown
 * @param nodes 0 if unknown
 * @param text for the bot's own log, or empty
 */
public record Info(int depth, double value, long nodes, String text) {
    public static final Info NONE = new Info(0, Double.NaN, 0);

    /** A reader keeps this many characters of {@code text}. */
    public static final int LONGEST_TEXT = 2000;

    public Info(int depth, double value, long nodes) {
        this(depth, value, nodes, "");
    }
}
