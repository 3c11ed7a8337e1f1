package agon.standings;

import agon.definition.PointsRules;
import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.rating.Gap;
import agon.rating.MeanScores;
import agon.rating.ScoreLog;
import agon.result.Result;
import agon.result.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ranks the players of a ladder by their recent mean score against a common field. */
final class LadderPoints implements LadderRanking {
    /** One player's latest matches. Each long holds two ints. */
    private record Recent(Window scoresAndMilestones, Window keysAndOpponents) {}

    /** Stands in a window for a forfeit that counts as the worst score of all, which a later match may lower. */
    private static final float WORST = Float.NaN;

    private final PointsRules rules;
    private final int board;
    private final Map<Integer, Recent> recent = new HashMap<>();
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
            int opponent = rules.hasAdversary() ? result.seats().get(1 - seat).player() : 0;
            Recent own = recent(played.player());
            own.scoresAndMilestones()
                    .add((long) Float.floatToIntBits(score) << Integer.SIZE | Math.max(0, result.milestone()));
            own.keysAndOpponents().add(Repeats.key(result) << Integer.SIZE | opponent);
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        List<ScoreLog> logs =
                IntStream.range(0, totals.size()).mapToObj(this::log).toList();
        MeanScores scores = new MeanScores(logs, rules.hasAdversary() ? totals.size() : 1);
        List<Estimate> fitted =
                IntStream.range(0, totals.size()).mapToObj(scores::mean).toList();
        Order order = new Order(
                totals,
                Rung.placedFirst(totals)
                        .thenComparing(Order.highestFirst(fitted))
                        .thenComparingInt(player -> totals.get(player).forfeitCount()),
                scores::group);
        List<Estimate> means = order.allowingForLuck(fitted);
        NavigableSet<Integer> listed = allMilestones.listed(rules.milestones());
        List<Place> places = new ArrayList<>();
        for (int player : order.players) {
            Window window = recent(player).scoresAndMilestones();
            MilestoneCounts milestones = new MilestoneCounts();
            window.stream().forEach(packed -> milestones.add((int) packed));
            double[] adjusted = IntStream.range(0, window.size())
                    .mapToDouble(match -> scores.adjusted(player, match))
                    .toArray();
            Estimate mean = means.get(player);
            Measure points = Measure.Points.of(mean, order.group(player), milestones.reached(listed), adjusted);
            Integer next = Rung.next(order, places.size(), totals);
            Gap gap = next == null
                    ? null
                    : scores.gap(player, next, window.renewals(recent(next).scoresAndMilestones()));
            places.add(new Place(player, Outcomes.NONE, mean.value(), points, gap, new Rung(window.size(), false)));
        }
        return new Ranked(places, null);
    }

    @Override
    public void transfer(Snapshot snapshot) {
        worst = snapshot.decimal(worst);
        allMilestones.transfer(snapshot);
        for (int player : snapshot.keys(recent)) {
            recent(player).scoresAndMilestones().transfer(snapshot);
            recent(player).keysAndOpponents().transfer(snapshot);
        }
    }

    /** No two matches share their luck, so each takes its place in the window for its round. */
    private ScoreLog log(int player) {
        ScoreLog log = new ScoreLog();
        Recent own = recent(player);
        for (int match = 0; match < own.keysAndOpponents().size(); match++) {
            long key = own.keysAndOpponents().get(match);
            float score = Float.intBitsToFloat((int) (own.scoresAndMilestones().get(match) >> Integer.SIZE));
            log.add(match, (int) key, key, Float.isNaN(score) ? worst : score);
        }
        return log;
    }

    private Recent recent(int player) {
        return recent.computeIfAbsent(player, first -> new Recent(new Window(), new Window()));
    }
}
