package agon.puzzle;

/** A state of a puzzle whose solutions work in any order, so that a planner need try only one order. */
public interface Unordered {
    /** Like {@link agon.game.State#moves}, but lists only a subset. Every solution makes one of its moves. */
    int sufficientMoves(int[] out, int from);
}
