package agon.standings;

import agon.rating.Anchor;
import agon.result.Result;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks by puzzles solved, and then by the length of the solutions. Agents that are still level go by the nodes that they
 * searched. A program or bot can claim any number of nodes, so those come after them, in their order of entry.
 */
final class SolvedRanking implements Ranking {
    private final Map<Integer, LongSummaryStatistics> solutions = new HashMap<>();
    private final IntPredicate hasCountedNodes;

    /** @param hasCountedNodes tells by a player's number whether Agon counted its nodes */
    SolvedRanking(IntPredicate hasCountedNodes) {
        this.hasCountedNodes = hasCountedNodes;
    }

    @Override
    public void add(Result result) {
        Result.Seat seat = result.seats().get(0);
        if (seat.score() > 0) {
            solutions(seat.player()).accept(seat.effort().moves());
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        List<Place> places = IntStream.range(0, totals.size())
                .mapToObj(player -> place(player, totals.get(player)))
                .sorted(Comparator.<Place>comparingInt(place -> -measure(place).solved())
                        .thenComparing(place -> totals.get(place.player()).played() == 0)
                        .thenComparingDouble(place -> measure(place).meanMoves())
                        .thenComparingDouble(this::countedNodes))
                .toList();
        return new Ranked(places, null);
    }

    private double countedNodes(Place place) {
        return hasCountedNodes.test(place.player()) ? measure(place).meanNodes() : Double.POSITIVE_INFINITY;
    }

    private static Measure.Solved measure(Place place) {
        return (Measure.Solved) place.measure();
    }

    private Place place(int player, Totals totals) {
        int solved = (int) solutions(player).getCount();
        Measure measure = Measure.Solved.of(solutions(player), totals);
        return new Place(player, new Outcomes(solved, 0, totals.played() - solved), totals.meanScore(), measure, null);
    }

    private LongSummaryStatistics solutions(int player) {
        return solutions.computeIfAbsent(player, first -> new LongSummaryStatistics());
    }
}
