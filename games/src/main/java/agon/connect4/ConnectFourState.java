package agon.connect4;

import agon.game.Hashes;
import agon.game.State;
import java.util.random.RandomGenerator;

/** The discs of both seats, as sets of a {@link Rack}'s cells. Seat 0 is X. */
final class ConnectFourState implements State {
    private final Rack rack;

    /** The cell of each disc that can be taken back. */
    private final long[] played;

    private int plies;
    private int turn;

    /** The discs of the seat whose turn it is, or would be if the match went on. */
    private long own;

    private long taken;

    /** Whether the seat that moved last has a line. */
    private boolean isWon;

    ConnectFourState(Rack rack, long own, long taken, int turn) {
        this.rack = rack;
        this.own = own;
        this.taken = taken;
        this.turn = turn;
        played = new long[Long.bitCount(empty())];
        isWon = rack.hasLine(opponents());
    }

    @Override
    public int seat() {
        return isWon || plies == played.length ? OVER : turn;
    }

    @Override
    public int moves(int[] out, int from) {
        int next = from;
        for (int column = 0; column < rack.width() && !isWon; column++) {
            if ((rack.column(column) & ~taken) != 0) {
                out[next++] = column;
            }
        }
        return next;
    }

    @Override
    public int randomMove(int[] scratch, RandomGenerator random) {
        boolean allAreOpen = (taken & rack.row(rack.height() - 1)) == 0;
        return allAreOpen ? random.nextInt(rack.width()) : State.super.randomMove(scratch, random);
    }

    @Override
    public void play(int column) {
        long cell = rack.playable(taken) & rack.column(column);
        played[plies++] = cell;
        isWon = rack.hasLine(own | cell);
        own ^= taken;
        taken |= cell;
        turn = 1 - turn;
    }

    @Override
    public void undo() {
        turn = 1 - turn;
        taken ^= played[--plies];
        own ^= taken;
        isWon = false;
    }

    @Override
    public long key() {
        return Hashes.combine(turn, code());
    }

    @Override
    public double score(int seat) {
        if (isWon) {
            return seat == turn ? 0 : 1;
        }
        return seat() == OVER ? 0.5 : 0;
    }

    @Override
    public State copy() {
        return new ConnectFourState(rack, own, taken, turn);
    }

    /** A key that the position shares with its mirror image. */
    long canonicalKey() {
        return Hashes.combine(turn, Math.min(code(), rack.mirror(code())));
    }

    long discs(int seat) {
        return seat == turn ? own : opponents();
    }

    long own() {
        return own;
    }

    long opponents() {
        return own ^ taken;
    }

    long taken() {
        return taken;
    }

    long empty() {
        return rack.cells() ^ taken;
    }

    /** The whole board in one word: a bit on top of each column's discs, and below it the bits of the own ones. */
    private long code() {
        return own | (taken + rack.row(0));
    }
}
