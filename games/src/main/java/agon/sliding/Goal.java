package agon.sliding;

import agon.grid.Grid;
import agon.spec.BadInput;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The arrangement that solves the puzzle. A tile's home is its cell in that arrangement. */
final class Goal {
    static final String FIRST = "first";
    static final String LAST = "last";

    final Grid grid;
    final int[] tiles;

    /** For each tile, its home. */
    final int[] homes;

    /** Reads {@code first} or {@code last}, which say where the blank goes, or a list of the tiles. */
    Goal(String text, Grid grid) {
        this.grid = grid;
        int cells = grid.squares();
        tiles = switch (text) {
            case FIRST -> IntStream.range(0, cells).toArray();
            case LAST ->
                IntStream.rangeClosed(1, cells).map(tile -> tile % cells).toArray();
            default -> BadInput.at("goal of sliding", () -> Arrangements.read(text, grid));
        };
        homes = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            homes[tiles[cell]] = cell;
        }
    }

    /**
     * A move swaps two cells and takes the blank one step. So the parity of the permutation and that of the blank's
     * distance from home always flip together, and in the goal both are even.
     */
    boolean isReachableFrom(int[] start) {
        int flips = 0;
        for (int cell = 0; cell < start.length; cell++) {
            for (int earlier = 0; earlier < cell; earlier++) {
                flips += homes[start[earlier]] > homes[start[cell]] ? 1 : 0;
            }
            flips += start[cell] == 0 ? DistanceEstimates.steps(grid, cell, homes[0]) : 0;
        }
        return flips % 2 == 0;
    }

    /** Refuses an arrangement that can't reach this goal, and names a usual goal that it can reach. */
    void requireReachableFrom(int[] start) {
        if (isReachableFrom(start)) {
            return;
        }
        String advice = "For another goal, add goal= to the game, with the tiles joined by +";
        for (String name : new String[] {FIRST, LAST}) {
            Goal usual = new Goal(name, grid);
            if (usual.isReachableFrom(start)) {
                advice = "It can reach " + Arrangements.write(usual.tiles, grid)
                        + ", which is the goal of sliding:size=" + grid.size() + ",goal=" + name;
            }
        }
        throw new BadInput("it is unsolvable: its parity differs from that of the goal "
                + Arrangements.write(tiles, grid) + ", and no move changes that. " + advice);
    }

    /** The one spelling of this goal in a spec. */
    @Override
    public String toString() {
        for (String name : new String[] {FIRST, LAST}) {
            if (Arrays.equals(tiles, new Goal(name, grid).tiles)) {
                return name;
            }
        }
        return Arrays.stream(tiles).mapToObj(String::valueOf).collect(Collectors.joining("+"));
    }
}
