package agon.solve;

import agon.agent.Meter;
import agon.game.Game;
import agon.game.State;
import agon.game.Tactics;

/**
 * Estimates how long a move would take to prove, as proof-number search does: every reply must be answered, so their
 * costs add up, and each needs only its cheapest answer. Near the root, where one wrong choice wastes millions of nodes,
 * this orders moves far better than {@link Tactics#orderingScore} alone.
 */
final class ProofCost {
    /** A move that starts further down the order is seldom the cheapest. */
    private static final int RIVALS = 5;

    private final double[] costs = new double[RIVALS];
    private final Game game;
    private final Tactics tactics;
    private final Meter meter;
    private int[] moves = new int[0];

    ProofCost(Game game, Tactics tactics, Meter meter) {
        this.game = game;
        this.tactics = tactics;
        this.meter = meter;
    }

    /** Puts the first few of these moves in order of cost, after looking at so many rounds of reply and answer. */
    void sort(State state, int[] candidates, int count, int rounds) {
        int needed = 2 * rounds * game.traits().moveCodes();
        if (moves.length < needed) {
            moves = new int[needed];
        }
        for (int i = 0; i < Math.min(count, RIVALS); i++) {
            int move = candidates[i];
            // A move that costs twice as much as the best needs no exact figure.
            double cost = afterMove(state, move, rounds, i == 0 ? Double.POSITIVE_INFINITY : 2 * costs[0], 0);
            int slot = i;
            for (; slot > 0 && costs[slot - 1] > cost; slot--) {
                candidates[slot] = candidates[slot - 1];
                costs[slot] = costs[slot - 1];
            }
            candidates[slot] = move;
            costs[slot] = cost;
        }
    }

    /** Counting stops once the cost passes the limit. */
    private double afterMove(State state, int move, int rounds, double limit, int from) {
        int seat = state.seat();
        state.play(move);
        double sum = state.seat() == State.OVER ? atEnd(state, seat) : 0;
        int end = state.moves(moves, from);
        for (int i = from; i < end && sum < limit && meter.visit(); i++) {
            state.play(moves[i]);
            sum += state.seat() == State.OVER ? atEnd(state, seat) : cheapestAnswer(state, rounds, limit - sum, end);
            state.undo();
        }
        state.undo();
        return sum;
    }

    /** Only the two answers with the best scores are followed further. */
    private double cheapestAnswer(State state, int rounds, double limit, int from) {
        int end = state.moves(moves, from);
        int best = State.NO_MOVE;
        int second = State.NO_MOVE;
        int bestScore = Integer.MIN_VALUE;
        int secondScore = Integer.MIN_VALUE;
        for (int i = from; i < end; i++) {
            int score = tactics.orderingScore(state, moves[i]);
            if (score > bestScore) {
                second = best;
                secondScore = bestScore;
                best = moves[i];
                bestScore = score;
            } else if (score > secondScore) {
                second = moves[i];
                secondScore = score;
            }
        }
        if (rounds == 1) {
            return StrictMath.exp(-bestScore / (double) Tactics.SCORE_SCALE);
        }
        double cost = afterMove(state, best, rounds - 1, limit, end);
        return second == State.NO_MOVE
                ? cost
                : Math.min(cost, afterMove(state, second, rounds - 1, Math.min(cost, limit), end));
    }

    private double atEnd(State state, int seat) {
        return Outcome.sign(game, state, seat) > 0 ? 0 : Double.POSITIVE_INFINITY;
    }
}
