package agon.tictactoe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the four shapes on one square amount to. Stars that differ only in the order of their axes are of one kind. */
final class Star {
    // The threats that a mark can make, from the weakest to the strongest.
    static final int NOTHING = 0;
    static final int FOUR = 1;

    /** A four that also prepares another four, along another axis. */
    static final int FOUR_AND_THREE = 2;

    /** An open four, or two fours. */
    static final int UNSTOPPABLE = 3;

    static final int FIVE = 4;

    private static final int THREAT_BITS = 3;

    /** The shapes of each kind, weakest first. */
    static final List<List<Integer>> KINDS = new ArrayList<>();

    /** For each star, its kind and then its threat. */
    private static final char[] FACTS = new char[1 << Character.SIZE];

    static {
        for (int star = 0; star < FACTS.length; star++) {
            int[] shapes = {star & 0xF, (star >> 4) & 0xF, (star >> 8) & 0xF, star >> 12};
            Arrays.sort(shapes);
            // Of all the stars of one kind, this is the least, and so the first to be met.
            int sorted = (shapes[0] << 12) | (shapes[1] << 8) | (shapes[2] << 4) | shapes[3];
            if (sorted < star) {
                FACTS[star] = FACTS[sorted];
            } else if (shapes[3] <= Shape.FIVE) {
                FACTS[star] = (char) ((KINDS.size() << THREAT_BITS) | threatOfBest(shapes[3], shapes[2]));
                KINDS.add(Arrays.stream(shapes).boxed().toList());
            }
        }
    }

    private Star() {}

    static int kind(int star) {
        return FACTS[star] >> THREAT_BITS;
    }

    static int threat(int star) {
        return FACTS[star] & ((1 << THREAT_BITS) - 1);
    }

    private static int threatOfBest(int first, int second) {
        if (first == Shape.FIVE) {
            return FIVE;
        } else if (first == Shape.OPEN_FOUR || second == Shape.FOUR) {
            return UNSTOPPABLE;
        } else if (first == Shape.FOUR) {
            return second >= Shape.THREE ? FOUR_AND_THREE : FOUR;
        }
        return NOTHING;
    }
}
