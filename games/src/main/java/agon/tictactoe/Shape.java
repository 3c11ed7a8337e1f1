package agon.tictactoe;

/** What a mark on a free square would make along one axis in five in a row, from the weakest to the strongest. */
final class Shape {
    /** There is no room for five. */
    static final int DEAD = 0;

    static final int ONE = 1;

    /** One more mark could make a {@link #THREE}. */
    static final int TWO = 2;

    /** One more mark could make a broken or open three, in one or two ways. */
    static final int LOOSE_TWO = 3;

    static final int OPEN_TWO = 4;

    /** One more mark could make a {@link #FOUR}. */
    static final int THREE = 5;

    /** One more mark could make an open four, in one way. */
    static final int BROKEN_THREE = 6;

    static final int OPEN_THREE = 7;

    /** One square would complete five, so the opponent must take it. */
    static final int FOUR = 8;

    /** Two squares would complete five, and the opponent can't take both. */
    static final int OPEN_FOUR = 9;

    static final int FIVE = 10;

    /** How many squares on each side of a mark can share a line with it. */
    static final int REACH = 4;

    /** A window is a square with those within reach of it on one axis. */
    static final int WINDOW = 2 * REACH + 1;

    private Shape() {}

    /**
     * The shape of the middle square, given which squares of its window are the seat's own and which are blocked.
     *
     * @param known has room to remember the answer for every window, and starts as zeros
     */
    static int of(int own, int blocked, byte[] known) {
        int index = (own << WINDOW) | blocked;
        if (known[index] == 0) {
            known[index] = (byte) (1 + classify(own | (1 << REACH), blocked, known));
        }
        return known[index] - 1;
    }

    private static int classify(int own, int blocked, byte[] known) {
        int usable = 0;
        for (int line = 0b11111; line < 1 << WINDOW; line <<= 1) {
            if ((own & line) == line) {
                return FIVE;
            }
            usable |= (blocked & line) == 0 ? line : 0;
        }
        int[] ways = new int[FIVE + 1];
        for (int left = usable & ~own; left != 0; left &= left - 1) {
            ways[of(own | Integer.lowestOneBit(left), blocked, known)]++;
        }
        int threes = ways[BROKEN_THREE] + ways[OPEN_THREE];
        if (ways[FIVE] > 0) {
            return ways[FIVE] > 1 ? OPEN_FOUR : FOUR;
        } else if (ways[OPEN_FOUR] > 0) {
            return ways[OPEN_FOUR] > 1 ? OPEN_THREE : BROKEN_THREE;
        } else if (ways[FOUR] > 0) {
            return THREE;
        } else if (threes > 0) {
            return threes > 2 ? OPEN_TWO : LOOSE_TWO;
        }
        return ways[THREE] > 0 ? TWO : usable != 0 ? ONE : DEAD;
    }
}
