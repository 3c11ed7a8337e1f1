package agon.textbook;

import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import java.util.Arrays;

/** Alpha-beta with the killer heuristic: the move that was last best at a ply is tried first, as it often prunes. */
final class KillerAlphaBeta extends AlphaBeta {
    private final int[] killers = new int[Limits.MAX_DEPTH];

    KillerAlphaBeta(Game game, Evaluator evaluator, Meter meter) {
        super(game, evaluator, meter);
        reset();
    }

    @Override
    public void reset() {
        Arrays.fill(killers, State.NO_MOVE);
    }

    @Override
    MoveList moves() {
        return super.moves().withFirst(killers[ply]);
    }

    @Override
    void markBest(int move) {
        super.markBest(move);
        killers[ply] = move;
    }
}
