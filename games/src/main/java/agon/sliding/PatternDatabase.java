package agon.sliding;

import agon.grid.Grid;
import java.util.Arrays;

/**
 * For every way to place a few tiles, the fewest moves of those tiles that bring them home. Other tiles move for free,
 * so the tables of separate groups can be added and still never overestimate (Korf and Felner, 2002).
 *
 * <p>A placing is indexed by its tiles' cells, four bits each. While building, the blank's cell goes below them.
 */
final class PatternDatabase {
    private static final byte UNSEEN = -1;

    private final int tiles;
    private final byte[] distances;

    /** For each cell, the set of those beside it. */
    private final int[] beside;

    /** For each placing, the set of cells that the blank has been seen on. */
    private final char[] blanksSeen;

    private int[] queue = new int[1024];
    private int queued;

    private PatternDatabase(Grid grid, int tiles) {
        this.tiles = tiles;
        distances = new byte[1 << (4 * tiles)];
        blanksSeen = new char[distances.length];
        beside = new int[grid.squares()];
        for (int cell = 0; cell < beside.length; cell++) {
            for (int other = 0; other < beside.length; other++) {
                beside[cell] |= DistanceEstimates.steps(grid, cell, other) == 1 ? 1 << other : 0;
            }
        }
        Arrays.fill(distances, UNSEEN);
    }

    /** Searches breadth-first from the goal, in which the tiles are on the cells of {@code group}. */
    static byte[] build(Grid grid, int[] group, int blankHome) {
        PatternDatabase database = new PatternDatabase(grid, group.length);
        int home = 0;
        for (int i = 0; i < group.length; i++) {
            home |= group[i] << (4 * i);
        }
        database.reach(home, blankHome, 0);
        int next = 0;
        for (int distance = 1; next < database.queued; distance++) {
            for (int end = database.queued; next < end; next++) {
                database.expand(database.queue[next] >>> 4, database.queue[next] & 0xF, distance);
            }
        }
        return database.distances;
    }

    private void expand(int placing, int blank, int distance) {
        int room = reachable(placing, blank);
        for (int i = 0; i < tiles; i++) {
            int cell = (placing >>> (4 * i)) & 0xF;
            for (int targets = beside[cell] & room; targets != 0; targets &= targets - 1) {
                reach(placing ^ ((cell ^ Integer.numberOfTrailingZeros(targets)) << (4 * i)), cell, distance);
            }
        }
    }

    private void reach(int placing, int blank, int distance) {
        if ((blanksSeen[placing] & (1 << blank)) != 0) {
            return;
        }
        blanksSeen[placing] |= (char) reachable(placing, blank);
        if (distances[placing] == UNSEEN) {
            distances[placing] = (byte) distance;
        }
        if (queued == queue.length) {
            queue = Arrays.copyOf(queue, 2 * queued);
        }
        queue[queued++] = (placing << 4) | blank;
    }

    /** The set of cells that the blank can get to without moving any of the group. */
    private int reachable(int placing, int blank) {
        int walls = 0;
        for (int i = 0; i < tiles; i++) {
            walls |= 1 << ((placing >>> (4 * i)) & 0xF);
        }
        int room = 1 << blank;
        for (int edge = room; edge != 0; ) {
            int found = beside[Integer.numberOfTrailingZeros(edge)] & ~walls & ~room;
            room |= found;
            edge = (edge & (edge - 1)) | found;
        }
        return room;
    }
}
