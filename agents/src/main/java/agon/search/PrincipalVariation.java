package agon.search;

import java.util.Arrays;
import java.util.List;

/** The best line found from each ply of the path being searched (a triangular principal-variation table). */
public final class PrincipalVariation {
    private int[][] moves = new int[0][];
    private int[] lengths = new int[0];

    /** Makes room for a search that goes so many plies deep. */
    public void reach(int plies) {
        if (plies >= moves.length) {
            int size = 2 * (plies + 1);
            int[][] old = moves;
            moves = new int[size][];
            Arrays.setAll(moves, ply -> ply < old.length ? Arrays.copyOf(old[ply], size - ply) : new int[size - ply]);
            lengths = Arrays.copyOf(lengths, size);
        }
    }

    public void clear(int ply) {
        lengths[ply] = 0;
    }

    /** The line at this ply becomes the move, followed by the line at the next ply. */
    public void extend(int ply, int move) {
        int[] line = moves[ply];
        int[] rest = moves[ply + 1];
        int length = lengths[ply + 1];
        line[0] = move;
        // Most lines are so short that a loop is quicker than a call of System.arraycopy.
        for (int i = 0; i < length; i++) {
            line[i + 1] = rest[i];
        }
        lengths[ply] = length + 1;
    }

    public List<Integer> fromRoot() {
        return Arrays.stream(moves[0], 0, lengths[0]).boxed().toList();
    }
}
