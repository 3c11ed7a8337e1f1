package agon.puzzle;

/** A state of a puzzle whose solutions work in any order, so that a planner need try only one order. */
public interface Unordered {
    /** As {@link agon.game.State#moves}, but only some of them, of which every solution makes one. */
    int sufficientMoves(int[] out, int from);
}
