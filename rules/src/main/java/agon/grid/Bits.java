package agon.grid;

/**
 * A set of squares is two words: squares 0 to 63 are the bits of {@code low}, and the rest those of {@code high}. The
 * words are passed separately, because an object for the pair would have to be allocated at every node of a search.
 */
public final class Bits {
    private Bits() {}

    /** The low word of the set that holds only this square. */
    public static long low(int square) {
        return (long) (1 - (square >> 6)) << square;
    }

    /** The high word of the set that holds only this square. */
    public static long high(int square) {
        return (long) (square >> 6) << square;
    }

    public static boolean contains(long low, long high, int square) {
        return ((square < Long.SIZE ? low : high) >>> square & 1) != 0;
    }

    public static int count(long low, long high) {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    /** The place of one of a word's set bits, which are indexed from the lowest. */
    public static int select(long word, int index) {
        int place = 0;
        // A binary search. It has no branches, because a random index would have half of them mispredicted.
        for (int half = Long.SIZE / 2; half > 0; half /= 2) {
            int below = Long.bitCount(word & ((1L << (place + half)) - 1));
            place += half & ((below - index - 1) >> 31);
        }
        return place;
    }

    /** Writes a set's squares in rising order, and returns the index after the last. */
    public static int list(long low, long high, int[] out, int from) {
        int next = from;
        for (long left = low; left != 0; left &= left - 1) {
            out[next++] = Long.numberOfTrailingZeros(left);
        }
        for (long left = high; left != 0; left &= left - 1) {
            out[next++] = Long.SIZE + Long.numberOfTrailingZeros(left);
        }
        return next;
    }
}
