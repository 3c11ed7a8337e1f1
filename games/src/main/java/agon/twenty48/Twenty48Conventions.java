package agon.twenty48;

import agon.game.Conventions;
import agon.game.Evaluator;

/** How 2048 is searched. */
record Twenty48Conventions(boolean hasAdversary) implements Conventions {
    /** Features describe a board as the slider sees it, and an adversary wants the opposite. */
    @Override
    public Evaluator forEachSeat(Evaluator slider) {
        return hasAdversary ? (state, seat) -> seat == 0 ? slider.value(state, 0) : 0 - slider.value(state, 0) : slider;
    }

    /** A new tile changes a board so little that the board is evaluated as well before it, at a fraction of the cost. */
    @Override
    public boolean evaluatesBeforeChance() {
        return true;
    }

    /** Lines to one board differ only in the order of their tiles, or by a 4 in the place of two 2s. */
    @Override
    public boolean hasSimilarTranspositions() {
        return true;
    }
}
