package agon.standings;

import agon.puzzle.MoveCosts;
import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.rating.Gap;
import agon.rating.MeanScores;
import agon.rating.ScoreLog;
import agon.result.Result;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks by puzzles solved, and then by the cost of the solutions. Agents that are still level go by the nodes that they
 * searched. A program or bot can claim any number of nodes, so those come after them, in their order of entry.
 */
final class SolvedRanking implements Ranking {
    private final Map<Integer, LongSummaryStatistics> solutions = new HashMap<>();
    private final Map<Integer, DoubleSummaryStatistics> costs = new HashMap<>();
    private final Map<Integer, ScoreLog> logs = new HashMap<>();
    private final IntPredicate hasCountedNodes;

    /** @param hasCountedNodes tells by a player's number whether Agon counted its nodes */
    SolvedRanking(IntPredicate hasCountedNodes) {
        this.hasCountedNodes = hasCountedNodes;
    }

    @Override
    public void add(Result result) {
        Result.Seat seat = result.seats().get(0);
        log(seat.player()).add(result.round(), 0, Repeats.key(result), seat.score() > 0 ? 1 : 0);
        if (seat.score() > 0) {
            solutions(seat.player()).accept(seat.effort().moves());
            costs(seat.player()).accept(seat.costOrMoves());
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        List<Integer> players = IntStream.range(0, totals.size()).boxed().toList();
        MeanScores shares = new MeanScores(players.stream().map(this::log).toList(), 1);
        Order order = new Order(
                totals,
                Comparator.<Integer>comparingLong(player -> -solutions(player).getCount())
                        .thenComparing(Order.playedFirst(totals))
                        .thenComparingDouble(this::meanCost)
                        .thenComparingDouble(player -> hasCountedNodes.test(player)
                                ? Measure.Solved.perPuzzle(
                                        totals.get(player).effort().nodes(), totals.get(player))
                                : Double.POSITIVE_INFINITY),
                player -> 0);
        List<Estimate> intervals = order.allowingForLuck(players.stream()
                .map(player -> Estimate.wilson(totals.get(player).meanScore(), Math.max(1, shares.samples(player))))
                .toList());
        List<Place> places = new ArrayList<>();
        for (int player : order.players) {
            int solved = (int) solutions(player).getCount();
            Measure measure = Measure.Solved.of(
                    solved,
                    intervals.get(player),
                    solutions(player).getAverage(),
                    meanCost(player),
                    totals.get(player));
            Integer next = order.next(places.size());
            Gap gap = next == null || solutions(next).getCount() == solved ? null : shares.gap(player, next, 0);
            Outcomes outcomes = new Outcomes(solved, 0, totals.get(player).played() - solved);
            places.add(new Place(player, outcomes, totals.get(player).meanScore(), measure, gap, null));
        }
        return new Ranked(places, null);
    }

    private LongSummaryStatistics solutions(int player) {
        return solutions.computeIfAbsent(player, first -> new LongSummaryStatistics());
    }

    private DoubleSummaryStatistics costs(int player) {
        return costs.computeIfAbsent(player, first -> new DoubleSummaryStatistics());
    }

    private double meanCost(int player) {
        return MoveCosts.rounded(costs(player).getAverage());
    }

    private ScoreLog log(int player) {
        return logs.computeIfAbsent(player, first -> new ScoreLog());
    }
}
