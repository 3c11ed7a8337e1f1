package agon.result;

import agon.match.Ply;
import java.util.List;

/**
 * What a player spent, summed over its moves.
 *
 * @param searches the moves that reported a depth
 */
public record Effort(long moves, long nanos, long searches, long depths, long nodes) {
    public static final Effort NONE = new Effort(0, 0, 0, 0, 0);

    static Effort of(List<Ply> plies, int seat) {
        long moves = 0;
        long nanos = 0;
        long searches = 0;
        long depths = 0;
        long nodes = 0;
        for (Ply ply : plies) {
            if (ply.seat() == seat) {
                moves++;
                nanos += ply.nanos();
                searches += ply.depth() > 0 ? 1 : 0;
                depths += ply.depth();
                nodes = addNodes(nodes, ply.nodes());
            }
        }
        return new Effort(moves, nanos, searches, depths, nodes);
    }

    public Effort plus(Effort other) {
        return new Effort(
                moves + other.moves,
                nanos + other.nanos,
                searches + other.searches,
                depths + other.depths,
                addNodes(nodes, other.nodes));
    }

    /** A bot may claim any number of nodes, and the sum must not wrap round. */
    private static long addNodes(long some, long more) {
        return Math.min(some, Long.MAX_VALUE - more) + more;
    }
}
