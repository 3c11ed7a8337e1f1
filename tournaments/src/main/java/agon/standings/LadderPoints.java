package agon.standings;

import agon.definition.PointsRules;
import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.result.Result;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ranks the players of a ladder by their recent mean score. No two share a seed, so none are paired. */
final class LadderPoints implements Ranking {
    /** Stands in a window for a forfeit that counts as the worst score of all, which a later match may lower. */
    private static final float WORST = Float.NaN;

    private final PointsRules rules;
    private final int board;
    private final Map<Integer, Window> windows = new HashMap<>();
    private final MilestoneCounts allMilestones = new MilestoneCounts();
    private double worst = Double.POSITIVE_INFINITY;

    LadderPoints(PointsRules rules, int board) {
        this.rules = rules;
        this.board = board;
    }

    @Override
    public void add(Result result) {
        allMilestones.add(result.milestone());
        for (int seat = board; seat < result.seats().size(); seat += rules.boards()) {
            Result.Seat played = result.seats().get(seat);
            worst = Math.min(worst, (float) played.score());
            float score = played.forfeit() != null && rules.ranksForfeitLast(seat) ? WORST : (float) played.score();
            window(played.player())
                    .add((long) Float.floatToIntBits(score) << Integer.SIZE | Math.max(0, result.milestone()));
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        NavigableSet<Integer> listed = allMilestones.listed(rules.milestones());
        List<Place> places = IntStream.range(0, totals.size())
                .mapToObj(player -> place(player, listed))
                .sorted(Comparator.<Place, Boolean>comparing(
                                place -> window(place.player()).size() == 0)
                        .thenComparingDouble(place -> -place.meanScore())
                        .thenComparingInt(place -> totals.get(place.player()).forfeitCount()))
                .toList();
        return new Ranked(places, null);
    }

    private Place place(int player, NavigableSet<Integer> listed) {
        double[] scores = window(player).stream()
                .mapToDouble(packed -> Float.intBitsToFloat((int) (packed >> Integer.SIZE)))
                .map(score -> Double.isNaN(score) ? worst : score)
                .toArray();
        MilestoneCounts milestones = new MilestoneCounts();
        window(player).stream().forEach(packed -> milestones.add((int) packed));
        Estimate mean = Estimate.mean(scores);
        Measure points = new Measure.Points(
                mean.low(), mean.high(), milestones.reached(listed), PointsRanking.quantiles(scores));
        return new Place(player, Outcomes.NONE, mean.value(), points, null);
    }

    private Window window(int player) {
        return windows.computeIfAbsent(player, first -> new Window());
    }
}
