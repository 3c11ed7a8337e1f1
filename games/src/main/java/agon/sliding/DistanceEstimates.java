package agon.sliding;

import agon.game.Evaluator;
import agon.game.State;
import agon.grid.Grid;
import agon.puzzle.PackedPuzzle;
import java.util.function.IntBinaryOperator;

/** The classic estimates of the moves left, none of which is ever too high. */
final class DistanceEstimates {
    private static final int TILES = 16;

    private DistanceEstimates() {}

    /** How many tiles are away from home. */
    static Evaluator misplaced(Grid grid) {
        return sumOverTiles(grid, (cell, tile) -> cell == tile ? 0 : 1);
    }

    /** How many steps the tiles are from home. */
    static Evaluator manhattan(Grid grid) {
        return sumOverTiles(grid, (cell, tile) -> steps(grid, cell, tile));
    }

    static int steps(Grid grid, int from, int to) {
        return Math.abs(grid.row(from) - grid.row(to)) + Math.abs(grid.column(from) - grid.column(to));
    }

    /** Manhattan distance, plus two moves for each tile that must leave its own line to let others pass. */
    static Evaluator conflicts(Grid grid) {
        return new Conflicts(grid);
    }

    private static Evaluator sumOverTiles(Grid grid, IntBinaryOperator cost) {
        int cells = grid.squares();
        int[] costs = new int[cells * TILES];
        for (int cell = 0; cell < cells; cell++) {
            for (int tile = 1; tile < cells; tile++) {
                costs[cell * TILES + tile] = cost.applyAsInt(cell, tile);
            }
        }
        return (state, seat) -> {
            long position = PackedPuzzle.position(state);
            int sum = 0;
            for (int cell = 0; cell < cells; cell++) {
                sum += costs[cell * TILES + Sliding.tile(position, cell)];
            }
            return sum;
        };
    }

    /** Linear conflicts (Hansson, Mayer and Yung, 1992). */
    private static final class Conflicts implements Evaluator {
        private final Evaluator manhattan;
        private final int width;
        private final int height;
        private final int[] rows = new int[TILES];
        private final int[] columns = new int[TILES];

        Conflicts(Grid grid) {
            manhattan = manhattan(grid);
            width = grid.width();
            height = grid.height();
            for (int tile = 0; tile < TILES; tile++) {
                rows[tile] = tile == 0 ? Grid.NONE : grid.row(tile);
                columns[tile] = tile == 0 ? Grid.NONE : grid.column(tile);
            }
        }

        @Override
        public double value(State state, int seat) {
            long position = PackedPuzzle.position(state);
            int leaving = 0;
            for (int row = 0; row < height; row++) {
                leaving += leaving(position, row * width, 1, width, rows, row);
            }
            for (int column = 0; column < width; column++) {
                leaving += leaving(position, column, width, height, columns, column);
            }
            return manhattan.value(state, seat) + 2 * leaving;
        }

        /** Of the tiles at home in a line, all must leave but the longest run that is already in rising order. */
        private static int leaving(long position, int first, int stride, int length, int[] homes, int line) {
            int atHome = 0;
            // Patience sorting, with a bit for the tile on top of each pile. The piles number the longest run.
            int tops = 0;
            for (int i = 0; i < length; i++) {
                int tile = Sliding.tile(position, first + i * stride);
                if (homes[tile] == line) {
                    atHome++;
                    tops ^= Integer.lowestOneBit(tops & (-1 << tile)) | (1 << tile);
                }
            }
            return atHome - Integer.bitCount(tops);
        }
    }
}
