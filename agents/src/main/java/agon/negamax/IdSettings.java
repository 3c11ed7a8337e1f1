package agon.negamax;

import agon.agent.Limits;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.Moves;
import agon.game.State;
import agon.search.PositionKeys;
import java.util.Set;

/** What every agent of one {@code id} spec shares. */
record IdSettings(Game game, Limits limits, Set<Technique> techniques, long tableBytes) {
    boolean uses(Technique technique) {
        return techniques.contains(technique);
    }

    /** The moves worth searching at the root, which leaves out those that mirror an earlier one. */
    int[] distinctMoves(State root, int[] legal, Evaluator evaluator) {
        if (!uses(Technique.SYMMETRY)) {
            return legal;
        }
        int seat = root.seat();
        return Moves.distinct(root, legal, next -> {
            // A formula may tell left from right, and then a mirror image is a move of its own.
            double value = next.seat() == State.OVER ? game.utility(next, seat) : evaluator.value(next, seat);
            return Hashes.combine(PositionKeys.canonical(game, next), Double.doubleToLongBits(value));
        });
    }
}
