package agon.puzzle;

import agon.game.Hashes;
import agon.game.State;
import java.util.Arrays;

/** A position of a {@link PackedPuzzle}, and the moves left to solve it in. */
final class PackedState implements State {
    private final PackedPuzzle rules;
    private final int allowed;
    private final boolean seeksGoal;

    private long position;
    private long[] history = new long[16];
    private int played;

    PackedState(PackedPuzzle rules, long position, int allowed, boolean seeksGoal) {
        this.rules = rules;
        this.position = position;
        this.allowed = allowed;
        this.seeksGoal = seeksGoal;
    }

    long position() {
        return position;
    }

    int movesLeft() {
        return allowed - played;
    }

    @Override
    public int seat() {
        return played == allowed || (seeksGoal && rules.isGoal(position)) || rules.isStuck(position) ? OVER : 0;
    }

    @Override
    public int moves(int[] out, int from) {
        return seat() == OVER ? from : rules.moves(position, out, from);
    }

    @Override
    public void play(int move) {
        if (played == history.length) {
            history = Arrays.copyOf(history, 2 * played);
        }
        history[played++] = position;
        position = rules.after(position, move);
    }

    @Override
    public void undo() {
        position = history[--played];
    }

    /** Positions never share a key. The moves left are not part of it, until they run out. */
    @Override
    public long key() {
        return played == allowed ? Hashes.combine(position, OVER) : Hashes.mix(position);
    }

    @Override
    public double score(int seat) {
        return rules.isGoal(position) ? 1 : 0;
    }

    @Override
    public State copy() {
        return new PackedState(rules, position, movesLeft(), seeksGoal);
    }
}
