package agon.tictactoe;

import agon.game.Tactics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Fits {@link ShapeWeights} to matches by AdaGrad: values by logistic regression, and the policy by softmax regression
 * on the moves that were played. A kind's weight is its own plus one for each pair of its shapes, so that rare kinds
 * learn from the common ones that they resemble.
 */
final class ShapeFit {
    /**
     * A match that was searched from some ply on.
     *
     * @param chances for each searched move, the chance of winning that the search gave its seat
     */
    record SearchedMatch(List<Integer> moves, List<Float> chances) {}

    private static final int EPOCHS = 4;
    private static final int MATCHES_PER_STEP = 8;

    /** A value is a sum over the whole board, so its weights are much smaller than a policy's. */
    private static final double VALUE_RATE = 0.01;

    private static final double POLICY_RATE = 0.1;

    /** How much of a position's target comes from the later positions of its match, as in TD(lambda). */
    private static final double LAMBDA = 0.7;

    private static final int SHAPES = Shape.FIVE + 1;

    private final TicTacToe game;
    private final Threats threats;
    private final int[] cells;
    private final double[] weights = new double[ShapeWeights.BIAS + 1];
    private final double[] gradient = new double[weights.length];

    /** For each weight, the parameters that add up to it. */
    private final int[][] terms = new int[weights.length][];

    private final double[] parameters = new double[weights.length + SHAPES * SHAPES * ShapeWeights.COLUMNS];
    private final double[] squaredSlopes = new double[parameters.length];

    private ShapeFit(TicTacToe game) {
        this.game = game;
        threats = new Threats(game.grid().squares());
        cells = new int[game.grid().squares()];
        Arrays.setAll(terms, this::termsOf);
    }

    static double[] fit(TicTacToe game, List<SearchedMatch> matches) {
        ShapeFit fit = new ShapeFit(game);
        List<SearchedMatch> shuffled = new ArrayList<>(matches);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(shuffled, new Random(epoch));
            for (int i = 0; i < shuffled.size(); i++) {
                fit.learn(shuffled.get(i));
                if ((i + 1) % MATCHES_PER_STEP == 0 || i + 1 == shuffled.size()) {
                    fit.step(1 - (epoch + (double) i / shuffled.size()) / EPOCHS);
                }
            }
        }
        return fit.weights;
    }

    static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    private int[] termsOf(int weight) {
        if (weight == ShapeWeights.BIAS) {
            return new int[] {weight};
        }
        List<Integer> shapes = Star.KINDS.get(weight / ShapeWeights.COLUMNS);
        List<Integer> found = new ArrayList<>(List.of(weight));
        for (int first = 0; first < shapes.size(); first++) {
            for (int second : shapes.subList(first + 1, shapes.size())) {
                int pair = shapes.get(first) * SHAPES + second;
                found.add(weights.length + pair * ShapeWeights.COLUMNS + weight % ShapeWeights.COLUMNS);
            }
        }
        return found.stream().mapToInt(Integer::intValue).toArray();
    }

    private void learn(SearchedMatch match) {
        double[] targets = new double[match.chances.size()];
        for (int i = targets.length - 1; i >= 0; i--) {
            double later = i + 1 < targets.length ? 1 - targets[i + 1] : match.chances.get(i);
            targets[i] = (1 - LAMBDA) * match.chances.get(i) + LAMBDA * later;
        }
        ShapeBoard board = new ShapeBoard(game.grid());
        for (int ply = 0; ply < match.moves.size(); ply++) {
            int searched = ply - (match.moves.size() - targets.length);
            int cell = board.cell(match.moves.get(ply));
            int seat = ply % 2;
            if (searched >= 0 && threats.winByFours(board, seat) == Tactics.UNKNOWN) {
                boolean isThreatened = Threats.isThreatened(board, seat);
                int count = isThreatened
                        ? Threats.defences(board, seat, cells, 0)
                        : board.active().copyTo(cells, 0);
                if (!isThreatened) {
                    learnValue(board, seat, count, targets[searched]);
                }
                // In a lost position, a move that only delays the end teaches nothing.
                if (match.chances.get(searched) > 0 && count > 1) {
                    learnPolicy(board, seat, count, isThreatened ? ShapeWeights.DEFENCE : ShapeWeights.QUIET, cell);
                }
            }
            board.mark(seat, cell);
        }
    }

    private void learnValue(ShapeBoard board, int seat, int count, double target) {
        double sum = weights[ShapeWeights.BIAS];
        for (int i = 0; i < count; i++) {
            sum += weigh(board, seat, ShapeWeights.VALUE, cells[i]);
        }
        double error = chance(sum) - target;
        gradient[ShapeWeights.BIAS] += error;
        for (int i = 0; i < count; i++) {
            blame(board, seat, ShapeWeights.VALUE, cells[i], error);
        }
    }

    private void learnPolicy(ShapeBoard board, int seat, int count, int column, int best) {
        double[] odds = new double[count];
        double total = 0;
        for (int i = 0; i < count; i++) {
            odds[i] = StrictMath.exp(weigh(board, seat, column, cells[i]));
            total += odds[i];
        }
        for (int i = 0; i < count; i++) {
            blame(board, seat, column, cells[i], odds[i] / total - (cells[i] == best ? 1 : 0));
        }
    }

    private double weigh(ShapeBoard board, int seat, int column, int cell) {
        return weights[ShapeWeights.index(column, board.star(seat, cell))]
                + weights[ShapeWeights.index(column + 1, board.star(1 - seat, cell))];
    }

    private void blame(ShapeBoard board, int seat, int column, int cell, double error) {
        gradient[ShapeWeights.index(column, board.star(seat, cell))] += error;
        gradient[ShapeWeights.index(column + 1, board.star(1 - seat, cell))] += error;
    }

    /** The rates fall to nothing over the fit, and {@code share} is what is left of them. */
    private void step(double share) {
        double[] slopes = new double[parameters.length];
        for (int weight = 0; weight < weights.length; weight++) {
            for (int term : terms[weight]) {
                slopes[term] += gradient[weight];
            }
        }
        Arrays.fill(gradient, 0);
        for (int i = 0; i < parameters.length; i++) {
            int column = (i < weights.length ? i : i - weights.length) % ShapeWeights.COLUMNS;
            double rate = i != ShapeWeights.BIAS && column < ShapeWeights.QUIET ? VALUE_RATE : POLICY_RATE;
            squaredSlopes[i] += slopes[i] * slopes[i];
            parameters[i] -= share * rate * slopes[i] / Math.sqrt(squaredSlopes[i] + 1);
        }
        for (int weight = 0; weight < weights.length; weight++) {
            weights[weight] = 0;
            for (int term : terms[weight]) {
                weights[weight] += parameters[term];
            }
        }
    }
}
