package agon.champion;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import java.util.List;
import java.util.SplittableRandom;

/** Plays a game that has no tested evaluation: perfectly where it can solve the position, and else by a search. */
final class Generalist implements Agent {
    /** The part of a move's budget that goes on trying to solve the position. In a large game that costs little Elo. */
    static final double SOLVING = 0.15;

    /** With the few playouts of a short move, exploring less than usual won more matches. */
    private static final String MCTS = "mcts:prove=true,exploration=0.45";

    /** In Pac-Man and 2048, playouts of anything from 6 to 24 plies earned far more than whole ones. */
    private static final int HORIZON = 16;

    private static final int TRIAL_MATCHES = 10;

    private final Game game;
    private final Limits limits;
    private final Agent searcher;
    private final Meter meter;
    private final BackwardInduction induction;

    /** The searcher must leave the {@link #SOLVING} part of the nodes. */
    Generalist(Game game, Limits limits, Agent searcher) {
        this.game = game;
        this.limits = limits;
        this.searcher = searcher;
        meter = new Meter(game);
        induction = new BackwardInduction(game, meter);
    }

    /** The spec of the agent for the positions that can't be solved. */
    static String searcher(Game game) {
        if (game.seats() > 1 || !earnsAlongTheWay(game)) {
            return MCTS;
        }
        // Played alone and at random to its end, such a game tends to be lost whatever the first move was.
        return game.traits().chance() && hasHeuristic(game) ? "expectimax" : MCTS + ",horizon=" + HORIZON;
    }

    /** Whether the game's author has said more about open positions than their points. */
    static boolean hasHeuristic(Game game) {
        return !List.of("0", "score").contains(game.traits().heuristic());
    }

    private static boolean earnsAlongTheWay(Game game) {
        SplittableRandom random = new SplittableRandom(1);
        int[] moves = new int[game.traits().moveCodes()];
        for (int match = 0; match < TRIAL_MATCHES && game.traits().scoring() == Scoring.POINTS; match++) {
            State state = game.start();
            double first = state.score(0);
            for (int ply = 0; ply <= HORIZON && state.seat() != State.OVER; ply++) {
                if (state.score(0) != first) {
                    return true;
                }
                state.play(Moves.random(state, moves, random));
            }
        }
        return false;
    }

    @Override
    public void reset(long seed) {
        induction.forget();
        searcher.reset(seed);
    }

    @Override
    public Decision decide(State own, Budget budget) {
        long nodes = limits.nodesFor(Moves.legal(game, own).length, budget);
        meter.start(budget.partOfTarget(SOLVING), (long) (SOLVING * nodes));
        Decision decision = induction
                .solve(own)
                .map(proof -> new Decision(proof.move(), proof.value(own.seat()), 0, 0, List.of(proof.move())))
                .orElseGet(() -> searcher.decide(own, budget));
        return new Decision(
                decision.move(), decision.value(), decision.depth(), decision.nodes() + meter.nodes(), decision.line());
    }
}
