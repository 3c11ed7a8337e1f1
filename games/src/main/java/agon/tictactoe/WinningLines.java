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

    private static final int DIRECTIONS = 2 * AXES.length;

    private final int k;
    private final int count;
    private final int[][] through;

    /** For each square, the rest of the longest line from it in each direction. */
    private final int[][] rays;

    WinningLines(Grid grid, int k) {
        this.k = k;
        rays = new int[grid.squares() * DIRECTIONS][];
        List<int[]> runs = new ArrayList<>();
        for (int square = 0; square < grid.squares(); square++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int sign = direction % 2 == 0 ? 1 : -1;
                int[] axis = AXES[direction / 2];
                int[] ray = grid.ray(square, sign * axis[0], sign * axis[1])
                        .limit(k - 1L)
                        .toArray();
                rays[square * DIRECTIONS + direction] = ray;
                // Each run is found from one end, and a run of one square is the same along every axis.
                if (ray.length == k - 1 && (k == 1 ? direction == 0 : sign > 0)) {
                    runs.add(IntStream.concat(IntStream.of(square), IntStream.of(ray))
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

    /** Directions 0 and 1 are the two ways along the first axis, and so on. */
    int[] ray(int square, int direction) {
        return rays[square * DIRECTIONS + direction];
    }

    int count() {
        return count;
    }

    int k() {
        return k;
    }
}
