package agon.match;

/**
 * One move of a match, with what its player said of it.
 *
 * @param seat who chose it, or {@link #NOBODY}
 * @param nanos the time charged for it
 * @param depth 0 if unknown
 * @param value NaN if unknown
 * @param nodes 0 if unknown
 */
public record Ply(int move, int seat, long nanos, int depth, double value, long nodes) {
    /** The seat of a move that came from the opening, from chance, or from the stand-in for a forfeited seat. */
    public static final int NOBODY = -1;

    public static Ply given(int move) {
        return new Ply(move, NOBODY, 0, 0, Double.NaN, 0);
    }
}
