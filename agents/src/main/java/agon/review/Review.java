package agon.review;

import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Stopwatch;
import agon.game.Game;
import agon.game.Scoring;
import agon.solve.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Judges a match from its end backwards: by proof for as far as the solver gets, and the rest by the champion. */
public final class Review {
    /** The solver's part of the time. Each earlier move takes it several times longer, so more would buy little. */
    private static final double FOR_PROOFS = 0.7;

    private Review() {}

    /** Returns a judgement for each move, in the same order. */
    public static List<Judgement> of(Game game, Catalog catalog, List<PlayedMove> moves, Duration time) {
        Stopwatch clock = Stopwatch.start();
        Budget whole = new Budget(time.toNanos(), time.toNanos(), clock);
        if (game.traits().scoring() == Scoring.SOLVED && !game.traits().chance()) {
            return new PuzzleReview(game, catalog, whole).judgeAll(moves);
        }
        long forProofs = (long) (time.toNanos() * FOR_PROOFS);
        List<Judgement> proved = Solver.suits(game)
                ? new ProofReview(game).judgeTheLast(moves, new Budget(forProofs, forProofs, clock))
                : List.of();
        List<Judgement> all = new ArrayList<>(
                new SearchReview(game, catalog, whole).judgeTheFirst(moves.size() - proved.size(), moves));
        all.addAll(proved);
        return all;
    }
}
