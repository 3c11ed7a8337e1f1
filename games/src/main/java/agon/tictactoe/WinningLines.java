package agon.tictactoe;

import agon.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Every run of k squares that would win, by number. */
final class WinningLines {
    /** One of each pair of opposite directions, as columns to the right and rows down. */
    static final int[][] AXES = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    private final int k;
    private final int count;
    private final int[][] through;

    WinningLines(Grid grid, int k) {
        this.k = k;
        List<int[]> runs = new ArrayList<>();
        for (int square = 0; square < grid.squares(); square++) {
            // A run of one square is the same along every axis.
            for (int[] axis : Arrays.copyOf(AXES, k == 1 ? 1 : AXES.length)) {
                if (grid.step(square, (k - 1) * axis[0], (k - 1) * axis[1]) != Grid.NONE) {
                    int first = square;
                    runs.add(IntStream.range(0, k)
                            .map(steps -> grid.step(first, steps * axis[0], steps * axis[1]))
                            .toArray());
                }
            }
        }
        count = runs.size();
        through = new int[grid.squares()][0];
        for (int line = 0; line < count; line++) {
            for (int square : runs.get(line)) {
                through[square] = Arrays.copyOf(through[square], through[square].length + 1);
                through[square][through[square].length - 1] = line;
            }
        }
    }

    int[] through(int square) {
        return through[square];
    }

    int count() {
        return count;
    }

    int k() {
        return k;
    }
}
