package agon.puzzle;

import agon.game.State;

/** A puzzle with one goal, in which every move can be taken back by another. */
public interface Reversible {
    /** The move that takes this one back. */
    int reverse(int move);

    /** The goal as a position to search backwards from, which is never over. Its keys are those of the puzzle. */
    State fromGoal();
}
