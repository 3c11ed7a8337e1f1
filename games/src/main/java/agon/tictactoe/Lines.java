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

    private static final int WINS = 1000;
    private static final int SAVES = 300;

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
            sum += marks(line, state, 1 - seat) == 0 ? weightByMarks[marks(line, state, seat)] : 0;
        }
        return sum;
    }

    /** Winning comes first, then stopping a win, then joining or spoiling the fullest lines. */
    int promise(TicTacToeState state, int square) {
        int seat = state.seat();
        int promise = 0;
        for (Squares line : through[square]) {
            int own = marks(line, state, seat);
            int opp = marks(line, state, 1 - seat);
            if (own == k - 1 || opp == k - 1) {
                promise += own == k - 1 ? WINS : SAVES;
            } else if (own == 0 || opp == 0) {
                promise += 1 + 3 * own * own + 2 * opp * opp;
            }
        }
        return promise;
    }

    private static int marks(Squares line, TicTacToeState state, int seat) {
        return Bits.count(line.low() & state.low(seat), line.high() & state.high(seat));
    }

    int k() {
        return k;
    }
}
