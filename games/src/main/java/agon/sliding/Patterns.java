package agon.sliding;

import agon.game.Evaluator;
import agon.game.State;
import agon.grid.Grid;
import agon.grid.Size;
import agon.grid.Symmetry;
import agon.puzzle.PackedPuzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Adds up pattern databases of five tiles each. A board needs as many moves as any mirror image of it that leaves the
 * blank's home in place, so one such image is looked up too, and the higher estimate taken. It is immutable.
 */
final class Patterns implements Evaluator {
    private static final int GROUP = 5;
    private static final int INDEX_BITS = 4 * GROUP;
    private static final int TILES = 16;

    /** The homes of each group. Neighbours get in each other's way, so compact groups give the highest estimates. */
    private static final int[][] FIFTEEN = {{1, 2, 3, 6, 7}, {4, 5, 8, 9, 12}, {10, 11, 13, 14, 15}};

    /** The databases depend on nothing else of the goal, since they know tiles only by their homes. */
    private record Shape(Size size, int blankHome) {}

    private static final Map<Shape, byte[][]> BUILT = new ConcurrentHashMap<>();

    private final int cells;
    private final byte[][] databases;

    // For each cell and tile, what it adds to the indices of all the groups, which lie side by side in a long.
    private final long[] direct;
    private final long[] mirrored;

    /** The databases are built on first use, which for 4x4 takes a fraction of a second and 3 MB. */
    Patterns(Goal goal) {
        Grid grid = goal.grid;
        cells = grid.squares();
        // Turning the board so that the blank's home comes as early as it can lets all four corners share databases.
        int blankHome = grid.symmetries().stream()
                .mapToInt(symmetry -> symmetry.apply(goal.homes[0]))
                .min()
                .orElseThrow();
        List<Symmetry> turns = grid.symmetries().stream()
                .filter(symmetry -> symmetry.apply(goal.homes[0]) == blankHome)
                .toList();
        int[][] groups = Arrays.stream(cells == TILES ? FIFTEEN : inOrder(cells))
                .map(group -> Arrays.stream(group)
                        .map(home -> home == blankHome ? 0 : home)
                        .toArray())
                .toArray(int[][]::new);
        databases = BUILT.computeIfAbsent(
                new Shape(grid.size(), blankHome),
                shape -> Arrays.stream(groups)
                        .map(group -> PatternDatabase.build(grid, group, blankHome))
                        .toArray(byte[][]::new));
        direct = indexParts(groups, goal, turns.get(0));
        mirrored = indexParts(groups, goal, turns.get(turns.size() - 1));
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

    private long[] indexParts(int[][] groups, Goal goal, Symmetry turn) {
        int[] shiftByHome = new int[cells];
        for (int group = 0; group < groups.length; group++) {
            for (int i = 0; i < groups[group].length; i++) {
                shiftByHome[groups[group][i]] = INDEX_BITS * group + 4 * i;
            }
        }
        long[] indexParts = new long[cells * TILES];
        for (int cell = 0; cell < cells; cell++) {
            for (int tile = 1; tile < cells; tile++) {
                indexParts[cell * TILES + tile] = (long) turn.apply(cell) << shiftByHome[turn.apply(goal.homes[tile])];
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
