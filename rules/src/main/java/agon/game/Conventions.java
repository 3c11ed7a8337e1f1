package agon.game;

import java.util.Optional;

/** How searches should treat a game, where that differs from the usual way. Most games need none of this. */
public interface Conventions {
    Conventions USUAL = new Conventions() {};

    /**
     * Whether expectimax evaluates the position after the last decision, rather than those after chance has moved too.
     * That is much cheaper, and as good where chance only adds a little to the board.
     */
    default boolean evaluatesBeforeChance() {
        return false;
    }

    /**
     * Whether all the lines that reach one position are about equally likely and earn about the same points. If so,
     * expectimax with a cutoff lets the value found on one line serve the others.
     */
    default boolean hasSimilarTranspositions() {
        return false;
    }

    /** The {@code depth} of a textbook search that is given none. */
    default int searchDepth() {
        return 3;
    }

    /** Whether a seat is the MIN of a textbook, whose values people expect to see as MAX sees them. */
    default boolean isMin(int seat) {
        return false;
    }

    /** What max-n may prune by in a game of points. It is empty unless every line ends within so many plies. */
    default Optional<UtilityBounds> boundsWithin(int plies) {
        return Optional.empty();
    }
}
