package agon.agent;

import java.util.List;

/**
 * A move, and what the agent saw on the way to it.
 *
 * @param value for the seat that moves, or NaN if the agent has no opinion
 * @param depth of the deepest search completed, or 0 if there was none
 * @param nodes every position visited below the root, leaves included
 * @param line the play that the agent expects, starting with {@code move}
 */
public record Decision(int move, double value, int depth, long nodes, List<Integer> line) {

    /** A move made without a search. */
    public static Decision of(int move) {
        return new Decision(move, Double.NaN, 0, 0, List.of(move));
    }
}
