package agon.sudoku;

import static agon.sudoku.Units.CELLS;
import static agon.sudoku.Units.SIDE;

import agon.game.Hashes;
import agon.game.State;
import agon.puzzle.Unordered;

/** A grid being filled in. A move writes a digit that clashes with none, and is never rubbed out. */
final class SudokuState implements State, Unordered {
    static final int MOVE_CODES = CELLS * SIDE;

    private final byte[] digits = new byte[CELLS];

    /** The set of digits in each unit. */
    private final int[] used = new int[Units.COUNT];

    private final byte[] filledInOrder = new byte[CELLS];
    private int filled;
    private int givens;
    private long key;

    static int move(int cell, int digit) {
        return cell * SIDE + digit - 1;
    }

    /** Takes the digits so far as the puzzle, and not as moves. */
    SudokuState given() {
        givens = filled;
        return this;
    }

    /** 0 for an empty cell. */
    int digit(int cell) {
        return digits[cell];
    }

    /** The set of digits that may be written in a cell. */
    int candidates(int cell) {
        int taken = used[Units.row(cell)] | used[Units.column(cell)] | used[Units.box(cell)];
        return digits[cell] == 0 ? Units.ALL_DIGITS & ~taken : 0;
    }

    /** The set of digits that a unit still lacks. */
    int missing(int unit) {
        return Units.ALL_DIGITS & ~used[unit];
    }

    int blanks() {
        return CELLS - filled;
    }

    int movesMade() {
        return filled - givens;
    }

    @Override
    public int seat() {
        // The last cells are tried first, because a planner that fills cells in order leaves them empty longest.
        for (int cell = CELLS - 1; cell >= 0; cell--) {
            if (candidates(cell) != 0) {
                return 0;
            }
        }
        return OVER;
    }

    @Override
    public int moves(int[] out, int from) {
        int end = from;
        for (int cell = 0; cell < CELLS; cell++) {
            end = movesAt(cell, out, end);
        }
        return end;
    }

    /** The moves of the first empty cell, since every solution fills it. */
    @Override
    public int sufficientMoves(int[] out, int from) {
        for (int cell = 0; cell < CELLS; cell++) {
            if (digits[cell] == 0) {
                return movesAt(cell, out, from);
            }
        }
        return from;
    }

    int movesAt(int cell, int[] out, int from) {
        int end = from;
        for (int rest = candidates(cell); rest != 0; rest &= rest - 1) {
            out[end++] = move(cell, Integer.numberOfTrailingZeros(rest) + 1);
        }
        return end;
    }

    @Override
    public void play(int move) {
        int cell = move / SIDE;
        digits[cell] = (byte) (move % SIDE + 1);
        filledInOrder[filled++] = (byte) cell;
        toggle(cell);
    }

    @Override
    public void undo() {
        int cell = filledInOrder[--filled];
        toggle(cell);
        digits[cell] = 0;
    }

    private void toggle(int cell) {
        int bit = 1 << (digits[cell] - 1);
        used[Units.row(cell)] ^= bit;
        used[Units.column(cell)] ^= bit;
        used[Units.box(cell)] ^= bit;
        key ^= Hashes.combine(1, move(cell, digits[cell]));
    }

    @Override
    public long key() {
        return key;
    }

    @Override
    public double score(int seat) {
        return filled == CELLS ? 1 : 0;
    }

    @Override
    public SudokuState copy() {
        SudokuState copy = new SudokuState();
        System.arraycopy(digits, 0, copy.digits, 0, CELLS);
        System.arraycopy(used, 0, copy.used, 0, Units.COUNT);
        copy.filled = filled;
        copy.givens = givens;
        copy.key = key;
        return copy;
    }
}
