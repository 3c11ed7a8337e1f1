package example;

import agon.game.Hashes;
import agon.game.State;

/** A position of {@link Nim}, which remembers each move so that a search can take it back. */
final class NimState implements State {
    private final int[] taken = new int[Nim.MOST_STONES];
    private int plies;
    private int stones;
    private int mover;

    NimState(int stones, int mover) {
        this.stones = stones;
        this.mover = mover;
    }

    int stones() {
        return stones;
    }

    @Override
    public int seat() {
        return stones == 0 ? OVER : mover;
    }

    @Override
    public int moves(int[] out, int from) {
        int count = Math.min(stones, Nim.MOVES.size());
        for (int move = 0; move < count; move++) {
            out[from + move] = move;
        }
        return from + count;
    }

    @Override
    public void play(int move) {
        taken[plies++] = move + 1;
        stones -= move + 1;
        mover = 1 - mover;
    }

    @Override
    public void undo() {
        stones += taken[--plies];
        mover = 1 - mover;
    }

    @Override
    public long key() {
        return Hashes.combine(stones, mover);
    }

    @Override
    public double score(int seat) {
        return stones == 0 && seat != mover ? 1 : 0;
    }

    @Override
    public State copy() {
        return new NimState(stones, mover);
    }
}
