package agon.deepening;

import agon.agent.Limits;
import java.util.Arrays;
import java.util.List;

/** The best line found from each ply of the path being searched (a triangular principal-variation table). */
final class Lines {
    /** Nobody reads further. */
    private static final int LONGEST = 40;

    private final int[][] moves = new int[LONGEST + 1][LONGEST];
    private final int[] lengths = new int[Limits.MAX_DEPTH + 2];

    void clear(int ply) {
        lengths[ply] = 0;
    }

    /** The line at this ply becomes the move, followed by the line at the next. */
    void extend(int ply, int move) {
        if (ply < LONGEST) {
            moves[ply][0] = move;
            System.arraycopy(moves[ply + 1], 0, moves[ply], 1, lengths[ply + 1]);
            lengths[ply] = lengths[ply + 1] + 1;
        }
    }

    List<Integer> fromRoot() {
        return Arrays.stream(moves[0], 0, lengths[0]).boxed().toList();
    }
}
