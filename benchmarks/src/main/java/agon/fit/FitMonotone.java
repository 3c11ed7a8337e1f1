package agon.fit;

import agon.agent.Agent;
import agon.agent.Catalog;
import agon.agent.Heuristic;
import agon.game.Evaluator;
import agon.game.Game;
import agon.load.Twenty48Scores;
import agon.spec.Settings;
import agon.twenty48.Boards;
import agon.twenty48.LineWeights;
import agon.twenty48.Twenty48State;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the weights of {@code monotone} by the cross-entropy method: it draws candidates around a centre, lets each play
 * at depth 2, and moves the centre to the best of them. It takes about two minutes.
 */
public final class FitMonotone {
    private static final int GENERATIONS = 20;
    private static final int CANDIDATES = 40;
    private static final int ELITE = 8;
    private static final int GAMES = 16;

    /** Only ratios matter, so the weight of an empty cell stays put. */
    private static final double EMPTY = 1000;

    /** Weights are drawn as what they come to at this rank, so that a change of power leaves their scale alone. */
    private static final double TYPICAL_RANK = 7;

    private static final Catalog BUNDLED = Catalog.bundled();
    private static final Game GAME = BUNDLED.game("2048");

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Trial(double[] logarithms, double meanScore) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Candidate(String name, String summary, int[] lines) implements Heuristic {
        @Override
        public Supplier<Evaluator> prepare(Game game, Settings settings) {
            return () -> (state, seat) -> {
                long board = ((Twenty48State) state).packed();
                long transposed = Boards.transpose(board);
                int sum = 0;
                for (int index = 0; index < Boards.SIDE; index++) {
                    sum += lines[Boards.row(board, index)] + lines[Boards.row(transposed, index)];
                }
                return sum;
            };
        }
    }

    private FitMonotone() {}

    public static void main(String[] args) {
        Random random = new Random(1);
        double[] centre = Arrays.stream(new double[] {2000, 20_000, 3, 20_000, 3})
                .map(Math::log)
                .toArray();
        double[] spread = {1, 1.5, 0.25, 1.5, 0.25};
        for (int generation = 0; generation < GENERATIONS; generation++) {
            List<Trial> elite = Stream.generate(() -> draw(centre, spread, random))
                    .limit(CANDIDATES)
                    .map(logarithms -> new Trial(logarithms, meanScore(weights(logarithms), random)))
                    .sorted(Comparator.comparingDouble(Trial::meanScore).reversed())
                    .limit(ELITE)
                    .toList();
            IntStream.range(0, centre.length).forEach(i -> {
                double[] values = elite.stream()
                        .mapToDouble(trial -> trial.logarithms()[i])
                        .toArray();
                double squares = Arrays.stream(values)
                        .map(value -> Math.pow(value - centre[i], 2))
                        .sum();
                // Scores are noisy, so each generation gets only half the say.
                spread[i] = (spread[i] + Math.sqrt(squares / ELITE)) / 2;
                centre[i] = (centre[i] + Arrays.stream(values).sum() / ELITE) / 2;
            });
            System.out.printf("%,.0f %s%n", elite.get(ELITE - 1).meanScore(), weights(centre));
        }
    }

    private static double[] draw(double[] centre, double[] spread, Random random) {
        return IntStream.range(0, centre.length)
                .mapToDouble(i -> centre[i] + spread[i] * random.nextGaussian())
                .toArray();
    }

    private static LineWeights weights(double[] logarithms) {
        double[] x = Arrays.stream(logarithms).map(Math::exp).toArray();
        return new LineWeights(
                EMPTY, x[0], x[1] / Math.pow(TYPICAL_RANK, x[2]), x[2], x[3] / Math.pow(TYPICAL_RANK, x[4]), x[4]);
    }

    private static double meanScore(LineWeights weights, Random random) {
        Heuristic candidate = new Candidate("candidate", "", weights.table());
        Catalog catalog = new Catalog(BUNDLED.games(), BUNDLED.agentTypes(), List.of(game -> List.of(candidate)));
        Agent agent = catalog.agent("expectimax:eval=candidate,depth=2", GAME).create();
        return random.longs(GAMES)
                        .mapToDouble(
                                seed -> Twenty48Scores.play(GAME, agent, seed).score())
                        .sum()
                / GAMES;
    }
}
