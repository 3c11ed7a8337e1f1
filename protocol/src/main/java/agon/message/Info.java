package agon.message;

/**
 * What a bot says of its search, for replays.
 *
 * @param depth 0 if unknown
 * @param value NaN if unknown
 * @param nodes 0 if unknown
 */
public record Info(int depth, double value, long nodes) {
    public static final Info NONE = new Info(0, Double.NaN, 0);
}
