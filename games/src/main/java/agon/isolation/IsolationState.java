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
    /** {@link #places} with no piece on the board: every byte is {@link Grid#NONE}. */
    static final int UNPLACED = -1;

    private static final int RANK_BITS = 4;
    private static final int RANK_MASK = (1 << RANK_BITS) - 1;

    private final Isolation game;
    private final Movement movement;
    private final int seats;
    private final boolean sloppy;

    private long freeLow;
    private long freeHigh;

    /** A byte for each seat: its square, or {@link Grid#NONE} before it is placed and once it is out. */
    private int places;

    /** Four bits for each seat: 0 while it is in, 1 if it went out first, 2 if second, and so on. */
    private int ranks;

    /** The seat whose turn it is, even while chance decides where it lands, or {@link #OVER}. */
    private int mover;

    /** The square aimed at while chance decides, else {@link Grid#NONE}. */
    private int target = Grid.NONE;

    /** The four fields above, packed into a word for each move that can be undone. */
    private final long[] history;

    private int plies;

    IsolationState(Isolation game, Squares free, int places, int mover) {
        this.game = game;
        this.places = places;
        this.mover = mover;
        movement = game.movement();
        seats = game.seats();
        sloppy = game.traits().chance();
        freeLow = free.low();
        freeHigh = free.high();
        history = new long[free.count() * (sloppy ? 2 : 1)];
    }

    @Override
    public int seat() {
        return target == Grid.NONE ? mover : CHANCE;
    }

    @Override
    public int moves(int[] out, int from) {
        if (mover == OVER) {
            return from;
        }
        if (target != Grid.NONE) {
            return game.slip().landings(place(mover), target, freeLow, freeHigh, out, from);
        }
        return Bits.list(movesLow(mover), movesHigh(mover), out, from);
    }

    @Override
    public double probability(int move) {
        Slip slip = game.slip();
        return target == Grid.NONE ? 1 : slip.probability(place(mover), target, slip.landing(move), freeLow, freeHigh);
    }

    @Override
    public void play(int move) {
        history[plies++] = status(places, target);
        if (!sloppy || place(mover) == Grid.NONE) {
            land(move);
        } else if (target == Grid.NONE) {
            target = move;
        } else {
            target = Grid.NONE;
            land(game.slip().landing(move));
        }
    }

    private void land(int square) {
        toggle(square);
        places = withPlace(places, mover, square);
        mover = after(mover);
        if (!canMove(mover)) {
            settle();
        }
    }

    /** Passes the turn on until it comes to a seat that can move, putting out each that can't. */
    void settle() {
        while (mover != OVER && !canMove(mover)) {
            if (!isOut(mover)) {
                putOut(mover);
            }
            mover = mover == OVER ? OVER : after(mover);
        }
    }

    @Override
    public void eliminate(int seat) {
        if (mover == OVER || isOut(seat)) {
            return;
        }
        putOut(seat);
        if (mover == seat || mover == OVER) {
            target = Grid.NONE;
            settle();
        }
    }

    /** Gives the seat the lowest rank not yet taken. The match ends when one seat is left. */
    void putOut(int seat) {
        int rank = 1;
        for (int other = 0; other < seats; other++) {
            rank += isOut(other) ? 1 : 0;
        }
        ranks |= rank << (seat * RANK_BITS);
        places = withPlace(places, seat, Grid.NONE);
        if (rank == seats - 1) {
            mover = OVER;
        }
    }

    @Override
    public void undo() {
        long status = history[--plies];
        mover = (byte) (status >> Byte.SIZE);
        if (target == Grid.NONE) {
            toggle(place(mover));
        }
        target = (byte) status;
        ranks = (char) (status >> Short.SIZE);
        places = (int) (status >> Integer.SIZE);
    }

    private long status(int places, int target) {
        return (long) places << Integer.SIZE
                | (long) ranks << Short.SIZE
                | (mover & 0xFF) << Byte.SIZE
                | (target & 0xFF);
    }

    @Override
    public long key() {
        return key(freeLow, freeHigh, status(places, target));
    }

    /** The key of this position's image. */
    long key(Symmetry symmetry) {
        Squares board = game.board();
        Squares taken = symmetry.apply(board.low() & ~freeLow, board.high() & ~freeHigh);
        int images = places;
        for (int seat = 0; seat < seats; seat++) {
            images = place(seat) == Grid.NONE ? images : withPlace(images, seat, symmetry.apply(place(seat)));
        }
        long status = status(images, target == Grid.NONE ? target : symmetry.apply(target));
        return key(board.low() & ~taken.low(), board.high() & ~taken.high(), status);
    }

    private static long key(long low, long high, long status) {
        return Hashes.mix(Hashes.mix(low) + Hashes.combine(status, high));
    }

    /** A seat has earned its share as soon as it is out. */
    @Override
    public double score(int seat) {
        int beaten = isOut(seat) ? rank(seat) - 1 : mover == OVER ? seats - 1 : 0;
        return beaten / (seats * (seats - 1) / 2.0);
    }

    @Override
    public State copy() {
        IsolationState copy = new IsolationState(game, new Squares(freeLow, freeHigh), places, mover);
        copy.ranks = ranks;
        copy.target = target;
        return copy;
    }

    static int withPlace(int places, int seat, int square) {
        int shift = seat * Byte.SIZE;
        return (places & ~(0xFF << shift)) | (square & 0xFF) << shift;
    }

    int place(int seat) {
        return (byte) (places >> (seat * Byte.SIZE));
    }

    int target() {
        return target;
    }

    @Override
    public boolean isOut(int seat) {
        return rank(seat) != 0;
    }

    int after(int seat) {
        return seat + 1 == seats ? 0 : seat + 1;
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
        return square != Grid.NONE ? movement.movesLow(square, freeLow, freeHigh) : isOut(seat) ? 0 : freeLow;
    }

    long movesHigh(int seat) {
        int square = place(seat);
        return square != Grid.NONE ? movement.movesHigh(square, freeLow, freeHigh) : isOut(seat) ? 0 : freeHigh;
    }

    int mobility(int seat) {
        int square = place(seat);
        return square != Grid.NONE ? movement.count(square, freeLow, freeHigh) : isOut(seat) ? 0 : blanks();
    }

    private boolean canMove(int seat) {
        int square = place(seat);
        return square != Grid.NONE ? movement.canMove(square, freeLow, freeHigh) : !isOut(seat) && blanks() > 0;
    }

    private int rank(int seat) {
        return ranks >> (seat * RANK_BITS) & RANK_MASK;
    }

    private void toggle(int square) {
        freeLow ^= Bits.low(square);
        freeHigh ^= Bits.high(square);
    }
}
