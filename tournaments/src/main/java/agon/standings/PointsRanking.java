package agon.standings;

import agon.definition.PointsRules;
import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.rating.Gap;
import agon.result.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.jspecify.annotations.Nullable;

/**
 * Ranks players by mean score. All play the same seeds, so they are compared round by round. In a game with an
 * adversary, two players are compared without their matches against each other, since neither met itself.
 */
final class PointsRanking implements Ranking {
    private static final int QUANTILE_STEPS = 20;

    private record Forfeit(Meeting meeting, int round, double score) {}

    /** Without an adversary, a player is its own opponent, so that no matches are left out of a comparison. */
    private record Meeting(int player, int opponent) {}

    private final PointsRules rules;
    private final int board;
    private final Map<Integer, RoundScores> scores = new HashMap<>();
    private final Map<Meeting, RoundScores> meetings = new HashMap<>();
    private final Map<Integer, MilestoneCounts> milestones = new HashMap<>();
    private final MilestoneCounts allMilestones = new MilestoneCounts();

    /** The forfeits that are ranked last in their rounds, which can be done only once the other scores are known. */
    private final List<Forfeit> forfeits = new ArrayList<>();

    PointsRanking(PointsRules rules, int board) {
        this.rules = rules;
        this.board = board;
    }

    @Override
    public void add(Result result) {
        allMilestones.add(result.milestone());
        for (int seat = board; seat < result.seats().size(); seat += rules.boards()) {
            add(result, seat);
        }
    }

    private void add(Result result, int seat) {
        Result.Seat played = result.seats().get(seat);
        milestones(played.player()).add(result.milestone());
        Meeting meeting = new Meeting(
                played.player(),
                result.seats().get(rules.hasAdversary() ? 1 - seat : seat).player());
        if (played.forfeit() != null && rules.ranksForfeitLast(seat)) {
            forfeits.add(new Forfeit(meeting, result.round(), played.score()));
            return;
        }
        scores(played.player()).add(result.round(), played.score());
        if (rules.hasAdversary()) {
            meetings.computeIfAbsent(meeting, first -> new RoundScores()).add(result.round(), played.score());
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        List<RoundScores> field = withForfeits(totals.size());
        List<Estimate> means =
                field.stream().map(player -> Estimate.mean(player.all())).toList();
        List<Integer> order = IntStream.range(0, field.size())
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                player -> totals.get(player).played() == 0)
                        .thenComparingDouble(player -> -means.get(player).value())
                        .thenComparingInt(player -> totals.get(player).forfeitCount()))
                .toList();
        Outcomes[] outcomes = outcomes(field);
        NavigableSet<Integer> listed = allMilestones.listed(rules.milestones());
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < order.size(); i++) {
            int player = order.get(i);
            Estimate mean = means.get(player);
            Measure points = new Measure.Points(
                    mean.low(),
                    mean.high(),
                    milestones(player).reached(listed),
                    quantiles(field.get(player).all()));
            Gap gap = i + 1 < order.size() ? gap(field, player, order.get(i + 1)) : null;
            places.add(new Place(player, outcomes[player], mean.value(), points, gap));
        }
        return new Ranked(places, crosstable(field, order));
    }

    /** Every player's scores, in which one forfeit puts the whole of its round last. */
    private List<RoundScores> withForfeits(int players) {
        List<RoundScores> field = IntStream.range(0, players)
                .mapToObj(player -> scores(player).copy())
                .toList();
        for (Forfeit forfeit : forfeits) {
            field.get(forfeit.meeting().player()).add(forfeit.round(), score(forfeit));
        }
        for (Forfeit forfeit : forfeits) {
            field.get(forfeit.meeting().player()).cap(forfeit.round(), score(forfeit));
        }
        return field;
    }

    /** A forfeit scores below every other player in its round, so that forfeiting never pays. */
    private double score(Forfeit forfeit) {
        return scores.values().stream()
                .filter(other -> other.has(forfeit.round()))
                .mapToDouble(other -> other.get(forfeit.round()) - 1)
                .reduce(forfeit.score(), Math::min);
    }

    private RoundScores withForfeits(Meeting meeting) {
        RoundScores between = meetings.getOrDefault(meeting, new RoundScores()).copy();
        forfeits.stream()
                .filter(forfeit -> forfeit.meeting().equals(meeting))
                .forEach(forfeit -> between.add(forfeit.round(), score(forfeit)));
        return between;
    }

    /** Each round is won by its highest score. */
    private static Outcomes[] outcomes(List<RoundScores> field) {
        Outcomes[] outcomes = new Outcomes[field.size()];
        Arrays.fill(outcomes, Outcomes.NONE);
        int lastRound = field.stream().flatMapToInt(RoundScores::rounds).max().orElse(0);
        IntStream.rangeClosed(0, lastRound).forEach(round -> {
            int[] players = IntStream.range(0, field.size())
                    .filter(player -> field.get(player).has(round))
                    .toArray();
            double[] sorted = Arrays.stream(players)
                    .mapToDouble(player -> field.get(player).get(round))
                    .sorted()
                    .toArray();
            for (int player : players) {
                double score = field.get(player).get(round);
                int bestOther = sorted.length - (score == sorted[sorted.length - 1] ? 2 : 1);
                outcomes[player] = outcomes[player].plus(score, bestOther < 0 ? score - 1 : sorted[bestOther]);
            }
        });
        return outcomes;
    }

    private @Nullable Gap gap(List<RoundScores> field, int player, int next) {
        RoundScores own = field.get(player).without(withForfeits(new Meeting(player, next)));
        double[] differences = own.minus(field.get(next).without(withForfeits(new Meeting(next, player))));
        return differences.length == 0 ? null : Gap.paired(differences);
    }

    private static @Nullable Crosstable crosstable(List<RoundScores> field, List<Integer> order) {
        if (order.size() > Crosstable.MAX_PLAYERS) {
            return null;
        }
        Crosstable crosstable = new Crosstable(order);
        for (int one = 0; one < field.size(); one++) {
            for (int other = 0; other < one; other++) {
                double[] leads = field.get(one).minus(field.get(other));
                crosstable.add(
                        one,
                        other,
                        leads.length,
                        Arrays.stream(leads)
                                .map(lead -> Crosstable.duel(lead, 0))
                                .sum());
            }
        }
        return crosstable;
    }

    static List<Double> quantiles(double[] scores) {
        Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
        percentile.setData(scores);
        // The library refuses the percentile 0, so the smallest positive number stands for it.
        return IntStream.rangeClosed(0, scores.length == 0 ? -1 : QUANTILE_STEPS)
                .mapToObj(step -> percentile.evaluate(Math.max(Double.MIN_NORMAL, 100.0 * step / QUANTILE_STEPS)))
                .toList();
    }

    private RoundScores scores(int player) {
        return scores.computeIfAbsent(player, first -> new RoundScores());
    }

    private MilestoneCounts milestones(int player) {
        return milestones.computeIfAbsent(player, first -> new MilestoneCounts());
    }
}
