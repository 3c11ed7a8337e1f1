package agon.textbook;

import agon.agent.Limits;
import agon.game.Game;
import agon.game.State;
import java.util.Arrays;
import java.util.List;

/** What a recursive search keeps for each ply: the legal moves, and the best line found. It allocates on first use. */
final class Workspace {
    private static final int PLIES = Limits.MAX_DEPTH + 1;

    private final int moveCodes;
    private final int[][] moves = new int[PLIES][];
    private final int[][] lines = new int[PLIES][];
    private final int[] lengths = new int[PLIES];

    Workspace(Game game) {
        moveCodes = game.traits().moveCodes();
    }

    /** Makes room for a search of this depth. */
    void reach(int depth) {
        for (int ply = depth; ply >= 0 && lines[ply] == null; ply--) {
            moves[ply] = new int[moveCodes];
            lines[ply] = new int[PLIES - ply];
        }
    }

    /** Room for {@link State#moves}. */
    int[] moves(int ply) {
        return moves[ply];
    }

    void clearLine(int ply) {
        lengths[ply] = 0;
    }

    /** The best line at this ply is now this move, followed by the best line of the ply below. */
    void improveLine(int ply, int move) {
        int[] line = lines[ply];
        int[] rest = lines[ply + 1];
        int length = lengths[ply + 1];
        line[0] = move;
        for (int i = 0; i < length; i++) {
            line[i + 1] = rest[i];
        }
        lengths[ply] = length + 1;
    }

    /** The move that was last best at this ply, in whichever position. */
    int lastBest(int ply) {
        return lines[ply][0];
    }

    void forgetBest() {
        for (int ply = 0; ply < PLIES && lines[ply] != null; ply++) {
            lines[ply][0] = State.NO_MOVE;
        }
    }

    List<Integer> line() {
        return Arrays.stream(lines[0], 0, lengths[0]).boxed().toList();
    }
}
