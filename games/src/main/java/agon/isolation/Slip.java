package agon.isolation;

import agon.grid.Bits;
import agon.grid.Grid;

/** Sloppy Isolation's chance: a queen may stop one square short of its target, or one beyond it. */
record Slip(Grid grid, double chance) {

    /** Writes the chance moves in the order of their squares, and returns the index after the last. */
    int landings(int origin, int target, long freeLow, long freeHigh, int[] out, int from) {
        int before = beside(origin, target, origin < target ? -1 : 1, freeLow, freeHigh);
        int after = beside(origin, target, origin < target ? 1 : -1, freeLow, freeHigh);
        int next = from;
        if (before != Grid.NONE) {
            out[next++] = move(before);
        }
        if (probability(origin, target, target, freeLow, freeHigh) > 0) {
            out[next++] = move(target);
        }
        if (after != Grid.NONE) {
            out[next++] = move(after);
        }
        return next;
    }

    double probability(int origin, int target, int landing, long freeLow, long freeHigh) {
        if (landing != target) {
            return chance;
        }
        int slips = (beside(origin, target, -1, freeLow, freeHigh) == Grid.NONE ? 0 : 1)
                + (beside(origin, target, 1, freeLow, freeHigh) == Grid.NONE ? 0 : 1);
        return 1 - slips * chance;
    }

    /** Chance moves are numbered after the squares. */
    int move(int landing) {
        return grid.squares() + landing;
    }

    int landing(int move) {
        return move - grid.squares();
    }

    /** The square one step beyond (+1) or short of (-1) the target, if it is free. */
    private int beside(int origin, int target, int way, long freeLow, long freeHigh) {
        int columns = Integer.signum(grid.column(target) - grid.column(origin));
        int rows = Integer.signum(grid.row(target) - grid.row(origin));
        int square = grid.step(target, way * columns, way * rows);
        return square != Grid.NONE && Bits.contains(freeLow, freeHigh, square) ? square : Grid.NONE;
    }
}
