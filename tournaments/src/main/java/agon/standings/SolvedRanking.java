package agon.standings;

import agon.result.Result;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Ranks by puzzles solved, then by the length of the solutions, and then by the nodes that finding them took. */
final class SolvedRanking implements Ranking {
    private static final Comparator<Measure.Solved> BEST_FIRST = Comparator.<Measure.Solved>comparingInt(
                    measure -> -measure.solved())
            .thenComparingDouble(Measure.Solved::meanMoves)
            .thenComparingDouble(Measure.Solved::meanNodes);

    private final Map<Integer, LongSummaryStatistics> solutions = new HashMap<>();

    @Override
    public void add(Result result) {
        Result.Seat seat = result.seats().get(0);
        if (seat.score() > 0) {
            solutions(seat.player()).accept(seat.effort().moves());
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage) {
        List<Place> places = IntStream.range(0, totals.size())
                .mapToObj(player -> place(player, totals.get(player)))
                .sorted(Comparator.comparing(place -> (Measure.Solved) place.measure(), BEST_FIRST))
                .toList();
        return new Ranked(places, null);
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
