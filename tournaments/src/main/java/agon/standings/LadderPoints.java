package agon.standings;

import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.result.Result;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ranks the players of one seat of a ladder by their recent mean score. No two share a seed, so none are paired. */
final class LadderPoints implements Ranking {
    private final int seat;
    private final Map<Integer, Window> windows = new HashMap<>();
    private final TileRates field = new TileRates();
    private double worst;

    LadderPoints(int seat) {
        this.seat = seat;
    }

    @Override
    public void add(Result result) {
        Result.Seat played = result.seats().get(seat);
        worst = Math.min(worst, played.score());
        // An adversary's forfeit counts as the worst score that any has had, so that forfeiting never pays.
        double score = seat > 0 && played.forfeit() != null ? worst : played.score();
        window(played.player()).add((long) Float.floatToIntBits((float) score) << Integer.SIZE | result.milestone());
        field.add(result.milestone());
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        List<Place> places = IntStream.range(0, totals.size())
                .mapToObj(this::place)
                .sorted(Comparator.<Place, Boolean>comparing(
                                place -> window(place.player()).size() == 0)
                        .thenComparingDouble(place -> -place.meanScore()))
                .toList();
        return new Ranked(places, null);
    }

    private Place place(int player) {
        double[] scores = window(player).stream()
                .mapToDouble(packed -> Float.intBitsToFloat((int) (packed >> Integer.SIZE)))
                .toArray();
        TileRates tiles = new TileRates();
        window(player).stream().forEach(packed -> tiles.add((int) packed));
        Estimate mean = Estimate.mean(scores);
        Measure points = new Measure.Points(
                mean.low(), mean.high(), tiles.reached(List.of(field)), PointsRanking.quantiles(scores));
        return new Place(player, Outcomes.NONE, mean.value(), points, null);
    }

    private Window window(int player) {
        return windows.computeIfAbsent(player, first -> new Window());
    }
}
