package agon.sliding;

import agon.game.Evaluator;
import agon.game.State;
import agon.grid.Grid;
import agon.grid.Size;
import agon.puzzle.PackedPuzzle;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Adds up pattern databases of five tiles each. A square board needs as many moves as its mirror image in the diagonal,
 * so that is looked up too, and the higher estimate taken. It is immutable.
 */
final class Patterns implements Evaluator {
    private static final int GROUP = 5;
    private static final int INDEX_BITS = 4 * GROUP;
    private static final int TILES = 16;

    /** Tiles that are near each other get in each other's way, so compact groups give the highest estimates. */
    private static final int[][] FIFTEEN = {{1, 2, 3, 6, 7}, {4, 5, 8, 9, 12}, {10, 11, 13, 14, 15}};

    private static final Map<Size, Patterns> BUILT = new ConcurrentHashMap<>();

    private final int cells;
    private final byte[][] databases;

    // For each cell and tile, what it adds to the indices of all the groups, which lie side by side in a long.
    private final long[] direct;
    private final long[] mirrored;

    /** Built on first use, which for 4x4 takes a fraction of a second and 3 MB. */
    static Patterns of(Grid grid) {
        return BUILT.computeIfAbsent(grid.size(), size -> new Patterns(grid));
    }

    private Patterns(Grid grid) {
        cells = grid.squares();
        int[][] groups = cells == TILES ? FIFTEEN : inOrder(cells);
        databases = Arrays.stream(groups)
                .map(group -> PatternDatabase.build(grid, group))
                .toArray(byte[][]::new);
        direct = indexParts(groups, cell -> cell);
        mirrored = grid.width() == grid.height()
                ? indexParts(groups, cell -> grid.column(cell) * grid.width() + grid.row(cell))
                : direct;
    }

    @Override
    public double value(State state, int seat) {
        long position = PackedPuzzle.position(state);
        long indices = 0;
        long mirroredIndices = 0;
        for (int cell = 0; cell < cells; cell++) {
            int entry = cell * TILES + Sliding.tile(position, cell);
            indices += direct[entry];
            mirroredIndices += mirrored[entry];
        }
        return Math.max(sum(indices), sum(mirroredIndices));
    }

    private int sum(long indices) {
        int sum = 0;
        for (int group = 0; group < databases.length; group++) {
            sum += databases[group][(int) (indices >>> (INDEX_BITS * group)) & ((1 << INDEX_BITS) - 1)];
        }
        return sum;
    }

    /** A tile's number is its home, so {@code image} maps tiles as it does cells. */
    private long[] indexParts(int[][] groups, IntUnaryOperator image) {
        long[] indexParts = new long[cells * TILES];
        for (int group = 0; group < groups.length; group++) {
            for (int i = 0; i < groups[group].length; i++) {
                for (int cell = 0; cell < cells; cell++) {
                    int entry = image.applyAsInt(cell) * TILES + image.applyAsInt(groups[group][i]);
                    indexParts[entry] = (long) cell << (INDEX_BITS * group + 4 * i);
                }
            }
        }
        return indexParts;
    }

    private static int[][] inOrder(int cells) {
        return IntStream.iterate(1, first -> first < cells, first -> first + GROUP)
                .mapToObj(first ->
                        IntStream.range(first, Math.min(first + GROUP, cells)).toArray())
                .toArray(int[][]::new);
    }
}
