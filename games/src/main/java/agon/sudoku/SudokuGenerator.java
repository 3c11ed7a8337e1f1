package agon.sudoku;

import static agon.sudoku.Units.CELLS;
import static agon.sudoku.Units.SIDE;

import agon.puzzle.Shuffles;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Makes puzzles, and checks those that users bring. Both come down to counting solutions. */
final class SudokuGenerator {
    private SudokuGenerator() {}

    /** A puzzle with one solution, from which no digit can be taken without allowing a second. */
    static int[] draw(RandomGenerator random) {
        SudokuState full = new SudokuState();
        // The boxes on the diagonal share no row or column, and however they are filled, the rest can be.
        for (int box = 0; box < SIDE; box += 4) {
            int[] order = Shuffles.of(SIDE, random);
            for (int i = 0; i < SIDE; i++) {
                full.play(SudokuState.move(Units.cell(2 * SIDE + box, i), order[i] + 1));
            }
        }
        solutions(full, 1);
        int[] digits = IntStream.range(0, CELLS).map(full::digit).toArray();
        for (int cell : Shuffles.of(CELLS, random)) {
            digits[cell] = 0;
            if (solutions(grid(digits), 2) > 1) {
                digits[cell] = full.digit(cell);
            }
        }
        return digits;
    }

    /** The digits must not clash. */
    static SudokuState grid(int[] digits) {
        SudokuState state = new SudokuState();
        for (int cell = 0; cell < CELLS; cell++) {
            if (digits[cell] != 0) {
                state.play(SudokuState.move(cell, digits[cell]));
            }
        }
        return state.given();
    }

    /** Counts no further than {@code enough}. If there are that many, the state is left as the last one found. */
    static int solutions(SudokuState state, int enough) {
        if (state.blanks() == 0) {
            return 1;
        }
        int found = 0;
        for (int move : mostConstrainedMoves(state)) {
            state.play(move);
            found += solutions(state, enough - found);
            if (found == enough) {
                break;
            }
            state.undo();
        }
        return found;
    }

    /**
     * The fewest moves of which one must be made: the digits of a cell, or the places of a digit in a unit. Without the
     * second kind, a sparse grid with no solution can take hours to refute.
     */
    private static int[] mostConstrainedMoves(SudokuState state) {
        int[] moves = new int[SIDE];
        int fewest = SIDE + 1;
        int[] candidates = new int[CELLS];
        for (int cell = 0; cell < CELLS && fewest > 1; cell++) {
            candidates[cell] = state.candidates(cell);
            if (state.digit(cell) == 0 && Integer.bitCount(candidates[cell]) < fewest) {
                fewest = state.movesAt(cell, moves, 0);
            }
        }
        int[] places = new int[SIDE];
        for (int unit = 0; unit < Units.COUNT && fewest > 1; unit++) {
            for (int rest = state.missing(unit); rest != 0; rest &= rest - 1) {
                int count = places(candidates, unit, Integer.numberOfTrailingZeros(rest), places);
                if (count < fewest) {
                    fewest = count;
                    System.arraycopy(places, 0, moves, 0, count);
                }
            }
        }
        return Arrays.copyOf(moves, fewest);
    }

    private static int places(int[] candidates, int unit, int bit, int[] out) {
        int count = 0;
        for (int index = 0; index < SIDE; index++) {
            int cell = Units.cell(unit, index);
            if ((candidates[cell] & (1 << bit)) != 0) {
                out[count++] = SudokuState.move(cell, bit + 1);
            }
        }
        return count;
    }
}
