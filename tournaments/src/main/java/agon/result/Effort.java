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
        Effort sum = NONE;
        for (Ply ply : plies) {
            if (ply.seat() == seat) {
                sum = sum.plus(new Effort(1, ply.nanos(), ply.depth() > 0 ? 1 : 0, ply.depth(), ply.nodes()));
            }
        }
        return sum;
    }

    public Effort plus(Effort other) {
        return new Effort(
                moves + other.moves,
                nanos + other.nanos,
                searches + other.searches,
                depths + other.depths,
                // A bot may claim any number of nodes, and the sum must not wrap round.
                Math.min(nodes, Long.MAX_VALUE - other.nodes) + other.nodes);
    }
}
