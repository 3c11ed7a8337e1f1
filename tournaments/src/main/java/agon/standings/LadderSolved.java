package agon.standings;

import agon.rating.Anchor;
import agon.result.Result;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ranks a ladder by the share of recent puzzles solved, since players try different numbers, and then by moves. */
final class LadderSolved implements Ranking {
    private static final long UNSOLVED = -1;

    private final Map<Integer, Window> moves = new HashMap<>();

    @Override
    public void add(Result result) {
        Result.Seat seat = result.seats().get(0);
        moves(seat.player()).add(seat.score() > 0 ? seat.effort().moves() : UNSOLVED);
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        List<Place> places = IntStream.range(0, totals.size())
                .mapToObj(player -> place(player, totals.get(player)))
                .sorted(Comparator.<Place>comparingDouble(place -> -place.meanScore())
                        .thenComparingDouble(place -> ((Measure.Solved) place.measure()).meanMoves()))
                .toList();
        return new Ranked(places, null);
    }

    private Place place(int player, Totals totals) {
        int tried = moves(player).size();
        LongSummaryStatistics solutions =
                moves(player).stream().filter(length -> length != UNSOLVED).summaryStatistics();
        int solved = (int) solutions.getCount();
        Measure measure = Measure.Solved.of(solutions, totals);
        return new Place(
                player, new Outcomes(solved, 0, tried - solved), solved / (double) Math.max(1, tried), measure, null);
    }

    private Window moves(int player) {
        return moves.computeIfAbsent(player, first -> new Window());
    }
}
