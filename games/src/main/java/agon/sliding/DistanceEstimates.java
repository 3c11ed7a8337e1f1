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
    static Evaluator misplaced(Goal goal) {
        return sumOverTiles(goal, (cell, home) -> cell == home ? 0 : 1);
    }

    /** How many steps the tiles are from home. */
    static Evaluator manhattan(Goal goal) {
        return sumOverTiles(goal, (cell, home) -> steps(goal.grid, cell, home));
    }

    static int steps(Grid grid, int from, int to) {
        return Math.abs(grid.row(from) - grid.row(to)) + Math.abs(grid.column(from) - grid.column(to));
    }

    /** Manhattan distance, plus two moves for each tile that must leave its own line to let others pass. */
    static Evaluator conflicts(Goal goal) {
        return new Conflicts(goal);
    }

    private static Evaluator sumOverTiles(Goal goal, IntBinaryOperator cost) {
        int cells = goal.grid.squares();
        int[] costs = new int[cells * TILES];
        for (int cell = 0; cell < cells; cell++) {
            for (int tile = 1; tile < cells; tile++) {
                costs[cell * TILES + tile] = cost.applyAsInt(cell, goal.homes[tile]);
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

        // For each row or column and each tile, a bit for the tile's home if that lies in the line, and otherwise 0.
        private final int[][] rows;
        private final int[][] columns;

        Conflicts(Goal goal) {
            manhattan = manhattan(goal);
            width = goal.grid.width();
            height = goal.grid.height();
            rows = new int[height][TILES];
            columns = new int[width][TILES];
            for (int tile = 1; tile < goal.homes.length; tile++) {
                int home = goal.homes[tile];
                rows[goal.grid.row(home)][tile] = 1 << home;
                columns[goal.grid.column(home)][tile] = 1 << home;
            }
        }

        @Override
        public double value(State state, int seat) {
            long position = PackedPuzzle.position(state);
            int leaving = 0;
            for (int row = 0; row < height; row++) {
                leaving += leaving(position, row * width, 1, width, rows[row]);
            }
            for (int column = 0; column < width; column++) {
                leaving += leaving(position, column, width, height, columns[column]);
            }
            return manhattan.value(state, seat) + 2 * leaving;
        }

        /** Of the tiles at home in a line, all must leave but the longest run whose homes are already in order. */
        private static int leaving(long position, int first, int stride, int length, int[] homeBits) {
            int atHome = 0;
            // Patience sorting, with a bit for the home on top of each pile. The piles number the longest run.
            int tops = 0;
            for (int i = 0; i < length; i++) {
                int home = homeBits[Sliding.tile(position, first + i * stride)];
                atHome |= home;
                tops ^= Integer.lowestOneBit(tops & -home) | home;
            }
            return Integer.bitCount(atHome) - Integer.bitCount(tops);
        }
    }
}
