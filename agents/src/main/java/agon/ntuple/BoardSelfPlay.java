package agon.ntuple;

import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * TD(λ) for any game, on one thread. Every seat plays the move that the network values most, or now and then a random
 * one. Afterwards each position's value is moved towards that of the positions which followed it.
 */
final class BoardSelfPlay {
    // These three were chosen by short runs on Connect Four, and none is critical.

    /** How much of a target is what really followed, and not the next position's estimate. */
    private static final double LAMBDA = 0.5;

    /** How often a seat moves at random. */
    private static final double EXPLORATION = 0.06;

    /** The step in log-odds for an error of a whole share. Points need no such factor, since they are on one scale. */
    private static final float LOG_ODDS_RATE = 8;

    /**
     * About how much of a win fades over the length of a game. Without that, a seat that always loses finds every move as
     * bad as the next, and never learns to defend.
     */
    private static final double FADING = 0.5;

    /** A game that has not ended after this many plies is learned from as it stands. */
    private static final int MOST_PLIES = 10_000;

    private final Game game;
    private final Weights weights;
    private final OutputUnit output;
    private final BoardInputs inputs;
    private final Evaluator evaluator;
    private final int[] moves;

    /** The plies at which a seat moved at random. */
    private final BitSet explored = new BitSet();

    private final boolean[] isListed = new boolean[BoardInputs.WEIGHTS];

    BoardSelfPlay(Game game, Weights weights) {
        this.game = game;
        this.weights = weights;
        output = OutputUnit.of(game);
        inputs = new BoardInputs(game);
        evaluator = output.evaluator(inputs, indices -> weights.value(indices, 0, indices.length));
        moves = new int[game.traits().moveCodes()];
    }

    /** Returns seat 0's score in a game of points. Otherwise it returns how far off the forecasts were, in percent. */
    long learnFromGame(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        State state = Moves.reach(game, game.drawPosition(random).orElse(null), List.of());
        int plies = play(state, random);
        double score = state.score(0);
        double error = learnBackwards(state, plies);
        return Math.round(output.hasPoints() ? score : 100 * error);
    }

    private int play(State state, SplittableRandom random) {
        int opening = random.nextInt(2 * game.traits().openingPlies() + 1);
        int ply = 0;
        for (; state.seat() != State.OVER && ply < MOST_PLIES; ply++) {
            boolean isChance = state.seat() == State.CHANCE;
            explored.set(ply, !isChance && (ply < opening || random.nextDouble() < EXPLORATION));
            state.play(isChance || explored.get(ply) ? Moves.random(state, moves, random) : best(state, random));
        }
        return ply;
    }

    private int best(State state, SplittableRandom random) {
        int seat = state.seat();
        int[] legal = Arrays.copyOf(moves, state.moves(moves, 0));
        Map<String, Object> view = game.traits().chance() ? game.view(state) : Map.of();
        // Starting anywhere breaks ties fairly, and an untrained network has nothing but ties.
        int first = random.nextInt(legal.length);
        int best = legal[first];
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < legal.length; i++) {
            int move = legal[(first + i) % legal.length];
            state.play(move);
            // The view may not show a move, such as a throw of the dice, until chance has had its turn.
            boolean isHidden = state.seat() == State.CHANCE && game.view(state).equals(view);
            double value = isHidden ? meanAfterChance(state, seat) : evaluator.value(state, seat);
            state.undo();
            if (value > highest) {
                highest = value;
                best = move;
            }
        }
        return best;
    }

    private double meanAfterChance(State state, int seat) {
        double mean = 0;
        for (int i = state.moves(moves, 0) - 1; i >= 0; i--) {
            double probability = state.probability(moves[i]);
            state.play(moves[i]);
            mean += probability * evaluator.value(state, seat);
            state.undo();
        }
        return mean;
    }

    /**
     * Takes the game back, so that each position's target includes what was just learned about the next. Returns the
     * mean distance between seat 0's values and its result.
     */
    private double learnBackwards(State state, int plies) {
        double[] targets = new double[output.learnedSeats()];
        Arrays.setAll(targets, seat -> evaluator.value(state, seat));
        double result = targets[0];
        double discount = output.hasPoints() ? 1 : 1 - FADING / plies;
        double error = 0;
        for (int ply = plies - 1; ply >= 0; ply--) {
            state.undo();
            for (int seat = 0; seat < targets.length; seat++) {
                int[] indices = inputs.indices(state, seat);
                double value = output.value(state, seat, weights.value(indices, 0, indices.length));
                error += seat == 0 ? Math.abs(result - value) / plies : 0;
                if (explored.get(ply)) {
                    // What followed a random move says nothing about the position before it.
                    targets[seat] = discount * value;
                } else {
                    learn(indices, targets[seat] - value);
                    value = output.value(state, seat, weights.value(indices, 0, indices.length));
                    targets[seat] = discount * (LAMBDA * targets[seat] + (1 - LAMBDA) * value);
                }
            }
        }
        return error;
    }

    /** A weight that a board looks up many times is corrected once, or a pattern of empty cells would overshoot. */
    private void learn(int[] indices, double error) {
        int[] distinct = new int[indices.length];
        int count = 0;
        for (int index : indices) {
            distinct[count] = index;
            count += isListed[index] ? 0 : 1;
            isListed[index] = true;
        }
        for (int index : indices) {
            isListed[index] = false;
        }
        float scaled = (float) (OutputUnit.SCALE * error);
        float rate = output.hasPoints() ? 1 : LOG_ODDS_RATE;
        for (int i = 0; i < count; i++) {
            weights.correct(distinct[i], scaled, rate * scaled / indices.length);
        }
    }
}
