package agon.search;

import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Values by their definitions, from the final scores alone. It shares no code with the searches. */
record BruteForce(Game game, int searcher) {
    /** The score that the searcher can make sure of against every other seat and chance. */
    double worstCase(State state) {
        if (state.seat() == State.OVER) {
            return state.score(searcher);
        }
        DoubleStream values = afterEach(state, this::worstCase).stream().mapToDouble(Double::doubleValue);
        return (state.seat() == searcher ? values.max() : values.min()).orElseThrow();
    }

    /** The mean score that the searcher can make sure of against every other seat. */
    double expected(State state) {
        return expected(state, Integer.MAX_VALUE, 1, 0);
    }

    /** The same by the game's heuristic, after so many decisions or once a line is less likely than the cutoff. */
    double expected(State state, int depth, double likelihood, double cutoff) {
        int seat = state.seat();
        if (seat == State.OVER) {
            return state.score(searcher);
        }
        if (seat != State.CHANCE && (depth == 0 || likelihood < cutoff)) {
            return Objects.requireNonNull(game.features().get("guess")).get().value(state, searcher);
        }
        double[] values = IntStream.of(Moves.legal(game, state))
                .mapToDouble(move -> seat == State.CHANCE
                        ? state.probability(move)
                                * expected(after(state, move), depth, likelihood * state.probability(move), cutoff)
                        : expected(after(state, move), depth - 1, likelihood, cutoff))
                .toArray();
        DoubleSummaryStatistics all = DoubleStream.of(values).summaryStatistics();
        return seat == State.CHANCE ? all.getSum() : seat == searcher ? all.getMax() : all.getMin();
    }

    /** Every vector that can result when each seat plays for its own entry, and breaks ties in any way. */
    Set<List<Double>> equilibria(State state, Function<State, List<Double>> payoffs) {
        int seat = state.seat();
        if (seat == State.OVER) {
            return Set.of(payoffs.apply(state));
        }
        List<Set<List<Double>>> children = afterEach(state, next -> equilibria(next, payoffs));
        if (seat != State.CHANCE) {
            double assured = assured(children, seat);
            return children.stream()
                    .flatMap(Set::stream)
                    .filter(vector -> vector.get(seat) >= assured - 1e-9)
                    .collect(Collectors.toSet());
        }
        Set<List<Double>> means = Set.of(Collections.nCopies(game.seats(), 0.0));
        for (int move : Moves.legal(game, state)) {
            means = means.stream()
                    .flatMap(sum ->
                            children.get(move).stream().map(vector -> plus(sum, state.probability(move), vector)))
                    .collect(Collectors.toSet());
        }
        return means;
    }

    /** How much the searcher is sure to lose by a move, when each seat plays for its own entry. */
    double regret(State state, int move, Function<State, List<Double>> payoffs) {
        List<Set<List<Double>>> children = afterEach(state, next -> equilibria(next, payoffs));
        return assured(children, searcher)
                - entries(children.get(move), searcher).max().orElseThrow();
    }

    List<Double> scores(State over) {
        return IntStream.range(0, game.seats()).mapToObj(over::score).toList();
    }

    /** The seats with the highest score divide 1. */
    List<Double> wins(State over) {
        List<Double> scores = scores(over);
        Double highest = Collections.max(scores);
        return scores.stream()
                .map(score -> score.equals(highest) ? 1.0 / Collections.frequency(scores, highest) : 0)
                .toList();
    }

    static State after(State state, int move) {
        State next = state.copy();
        next.play(move);
        return next;
    }

    private <T> List<T> afterEach(State state, Function<State, T> value) {
        return IntStream.of(Moves.legal(game, state))
                .mapToObj(move -> value.apply(after(state, move)))
                .toList();
    }

    private static double assured(List<Set<List<Double>>> children, int seat) {
        return children.stream()
                .mapToDouble(child -> entries(child, seat).min().orElseThrow())
                .max()
                .orElseThrow();
    }

    private static DoubleStream entries(Set<List<Double>> vectors, int seat) {
        return vectors.stream().mapToDouble(vector -> vector.get(seat));
    }

    private static List<Double> plus(List<Double> sum, double weight, List<Double> vector) {
        return IntStream.range(0, sum.size())
                .mapToObj(i -> sum.get(i) + weight * vector.get(i))
                .toList();
    }
}
