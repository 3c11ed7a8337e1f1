package agon.tictactoe;

import agon.grid.Grid;
import agon.grid.Squares;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Every run of k squares that would win, by number. */
final class WinningLines {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    private final int k;
    private final int count;
    private final int[][] through;

    WinningLines(Grid grid, int k) {
        this.k = k;
        Set<Squares> runs = new LinkedHashSet<>();
        for (int square = 0; square < grid.squares(); square++) {
            for (int[] direction : DIRECTIONS) {
                IntStream rest = grid.ray(square, direction[0], direction[1]).limit(k - 1L);
                runs.add(Squares.of(IntStream.concat(IntStream.of(square), rest)));
            }
        }
        List<Squares> all = runs.stream().filter(run -> run.count() == k).toList();
        count = all.size();
        through = new int[grid.squares()][];
        Arrays.setAll(
                through,
                square -> IntStream.range(0, all.size())
                        .filter(line -> all.get(line).contains(square))
                        .toArray());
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
