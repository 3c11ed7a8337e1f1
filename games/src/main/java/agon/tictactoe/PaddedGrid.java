package agon.tictactoe;

import agon.grid.Grid;
import java.util.stream.IntStream;

/**
 * Numbers the squares as the cells of a larger board that has a border all round. A step along an axis is then always
 * the same addition, and a walk needs no test for the edge, since it meets a cell of the border there.
 */
final class PaddedGrid {
    private final int stride;
    private final int[] cells;
    private final int length;

    PaddedGrid(Grid grid) {
        // The cell to the right of one row also serves as the one to the left of the next.
        stride = grid.width() + 1;
        int margin = stride + 1;
        cells = IntStream.range(0, grid.squares())
                .map(square -> margin + grid.row(square) * stride + grid.column(square))
                .toArray();
        length = cells[cells.length - 1] + 1 + margin;
    }

    int cell(int square) {
        return cells[square];
    }

    /** What to add to a cell for one step: 0 is along a row, 1 down a column, and 2 and 3 down the diagonals. */
    int step(int axis) {
        return axis == 0 ? 1 : axis == 1 ? stride : axis == 2 ? stride + 1 : stride - 1;
    }

    /** How many cells there are, with the border. */
    int length() {
        return length;
    }
}
