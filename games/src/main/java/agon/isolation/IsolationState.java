package agon.isolation;

import agon.game.Eliminating;
import agon.game.Hashes;
import agon.game.State;
import agon.grid.Bits;
import agon.grid.Grid;
import agon.grid.Squares;
import agon.grid.Symmetry;

/** The rules of Isolation, for every piece, size and number of seats. */
final class IsolationState implements State, Eliminating {
    private final Isolation game;
    private final Movement movement;
    private final int seats;
    private final boolean sloppy;

    private long freeLow;
    private long freeHigh;

    /** Read with {@link PackedStatus}. */
    private long status;

    /** The status before each move that can be undone. */
    private final long[] history;

    private int plies;

    IsolationState(Isolation game, Squares free, long status) {
        this.game = game;
        this.status = status;
        movement = game.movement();
        seats = game.seats();
        sloppy = game.traits().chance();
        freeLow = free.low();
        freeHigh = free.high();
        history = new long[free.count() * (sloppy ? 2 : 1)];
    }

    @Override
    public int seat() {
        return isAiming() ? CHANCE : mover();
    }

    @Override
    public int moves(int[] out, int from) {
        int mover = mover();
        if (mover == OVER) {
            return from;
        }
        if (isAiming()) {
            return game.slip().landings(place(mover), target(), freeLow, freeHigh, out, from);
        }
        return Bits.list(movesLow(mover), movesHigh(mover), out, from);
    }

    @Override
    public double probability(int move) {
        Slip slip = game.slip();
        return isAiming() ? slip.probability(place(mover()), target(), slip.landing(move), freeLow, freeHigh) : 1;
    }

    @Override
    public void play(int move) {
        history[plies++] = status;
        if (!sloppy || place(mover()) == Grid.NONE) {
            land(move);
        } else if (isAiming()) {
            status = PackedStatus.withTarget(status, Grid.NONE);
            land(game.slip().landing(move));
        } else {
            status = PackedStatus.withTarget(status, move);
        }
    }

    private void land(int square) {
        int mover = mover();
        int next = after(mover);
        toggle(square);
        status = PackedStatus.withMover(PackedStatus.withPlace(status, mover, square), next);
        if (!canMove(next)) {
            skipStuckSeats();
        }
    }

    /** Passes the turn on until it comes to a seat that can move, putting out each that can't. */
    void skipStuckSeats() {
        while (mover() != OVER && !canMove(mover())) {
            int stuck = mover();
            status = PackedStatus.withMover(status, after(stuck));
            if (!isOut(stuck)) {
                putOut(stuck);
            }
        }
    }

    @Override
    public void eliminate(int seat) {
        if (mover() == OVER || isOut(seat)) {
            return;
        }
        putOut(seat);
        if (mover() == seat || mover() == OVER) {
            status = PackedStatus.withTarget(status, Grid.NONE);
            skipStuckSeats();
        }
    }

    /** Gives the seat the lowest rank not yet taken. The match ends when one seat is left. */
    void putOut(int seat) {
        int rank = 1;
        for (int other = 0; other < seats; other++) {
            rank += isOut(other) ? 1 : 0;
        }
        status = PackedStatus.withRank(status, seat, rank);
        if (rank == seats - 1) {
            status = PackedStatus.withMover(status, OVER);
        }
    }

    @Override
    public boolean isOut(int seat) {
        return PackedStatus.rank(status, seat) != 0;
    }

    @Override
    public void undo() {
        long before = history[--plies];
        if (!isAiming()) {
            toggle(place(PackedStatus.mover(before)));
        }
        status = before;
    }

    @Override
    public long key() {
        return key(freeLow, freeHigh, status);
    }

    /** The key of this position's image. */
    long key(Symmetry symmetry) {
        Squares board = game.board();
        Squares taken = symmetry.apply(board.low() & ~freeLow, board.high() & ~freeHigh);
        long image = isAiming() ? PackedStatus.withTarget(status, symmetry.apply(target())) : status;
        for (int seat = 0; seat < seats; seat++) {
            image = place(seat) == Grid.NONE ? image : PackedStatus.withPlace(image, seat, symmetry.apply(place(seat)));
        }
        return key(board.low() & ~taken.low(), board.high() & ~taken.high(), image);
    }

    private static long key(long low, long high, long status) {
        return Hashes.mix(low + Hashes.mix(status + Hashes.mix(high)));
    }

    /** A seat has earned its share as soon as it is out. */
    @Override
    public double score(int seat) {
        int outlasted = isOut(seat) ? PackedStatus.rank(status, seat) - 1 : mover() == OVER ? seats - 1 : 0;
        return outlasted / (seats * (seats - 1) / 2.0);
    }

    @Override
    public State copy() {
        return new IsolationState(game, new Squares(freeLow, freeHigh), status);
    }

    int place(int seat) {
        return PackedStatus.place(status, seat);
    }

    int target() {
        return PackedStatus.target(status);
    }

    int after(int seat) {
        return seats == 2 ? 1 - seat : (seat + 1) % seats;
    }

    long freeLow() {
        return freeLow;
    }

    long freeHigh() {
        return freeHigh;
    }

    int blanks() {
        return Bits.count(freeLow, freeHigh);
    }

    /** Where a seat could go if it were its turn. */
    long movesLow(int seat) {
        int square = place(seat);
        return square >= 0 ? movement.movesLow(square, freeLow, freeHigh) : isOut(seat) ? 0 : freeLow;
    }

    long movesHigh(int seat) {
        int square = place(seat);
        return square >= 0 ? movement.movesHigh(square, freeLow, freeHigh) : isOut(seat) ? 0 : freeHigh;
    }

    long stepsLow(int seat) {
        return place(seat) >= 0 ? movement.stepsLow(place(seat)) & freeLow : movesLow(seat);
    }

    long stepsHigh(int seat) {
        return place(seat) >= 0 ? movement.stepsHigh(place(seat)) & freeHigh : movesHigh(seat);
    }

    boolean canReach(int seat, int square) {
        return Bits.contains(movesLow(seat), movesHigh(seat), square);
    }

    int mobility(int seat) {
        int square = place(seat);
        return square >= 0 ? movement.count(square, freeLow, freeHigh) : isOut(seat) ? 0 : blanks();
    }

    private boolean canMove(int seat) {
        int square = place(seat);
        return square >= 0 ? movement.canMove(square, freeLow, freeHigh) : !isOut(seat) && blanks() > 0;
    }

    private int mover() {
        return PackedStatus.mover(status);
    }

    private boolean isAiming() {
        return sloppy && target() != Grid.NONE;
    }

    private void toggle(int square) {
        freeLow ^= Bits.low(square);
        freeHigh ^= Bits.high(square);
    }
}
