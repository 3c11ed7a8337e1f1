package agon.tictactoe;

import agon.grid.Bits;
import agon.grid.Grid;
import agon.grid.Squares;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Every run of k squares that would win. */
final class Lines {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    private final int k;
    private final Squares[] all;
    private final Squares[][] through;

    Lines(Grid grid, int k) {
        this.k = k;
        Set<Squares> runs = new LinkedHashSet<>();
        for (int square = 0; square < grid.squares(); square++) {
            for (int[] direction : DIRECTIONS) {
                IntStream rest = grid.ray(square, direction[0], direction[1]).limit(k - 1L);
                runs.add(Squares.of(IntStream.concat(IntStream.of(square), rest)));
            }
        }
        all = runs.stream().filter(run -> run.count() == k).toArray(Squares[]::new);
        through = new Squares[grid.squares()][];
        Arrays.setAll(
                through,
                square -> Arrays.stream(all).filter(run -> run.contains(square)).toArray(Squares[]::new));
    }

    /** Whether these marks fill a line through the square. */
    boolean isWin(int square, long low, long high) {
        for (Squares line : through[square]) {
            if (((line.low() & ~low) | (line.high() & ~high)) == 0) {
                return true;
            }
        }
        return false;
    }

    /** Sums, over the lines that the opponent has not spoilt, the weight of how many marks a seat has in each. */
    double weigh(TicTacToeState state, int seat, double[] weightByMarks) {
        double sum = 0;
        for (Squares line : all) {
            if (((line.low() & state.low(1 - seat)) | (line.high() & state.high(1 - seat))) == 0) {
                sum += weightByMarks[Bits.count(line.low() & state.low(seat), line.high() & state.high(seat))];
            }
        }
        return sum;
    }

    int k() {
        return k;
    }
}
