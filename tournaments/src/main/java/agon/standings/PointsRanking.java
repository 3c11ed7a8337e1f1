package agon.standings;

import agon.definition.PointsRules;
import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.rating.MeanScores;
import agon.rating.ScoreLog;
import agon.result.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ranks players by their mean score, against a common field if they have adversaries, and compares them round by round. */
final class PointsRanking implements Ranking {
    private final PointsRules rules;
    private final int board;
    private final Map<Integer, ScoreLog> logs = new HashMap<>();
    private final Map<Integer, MilestoneCounts> milestones = new HashMap<>();
    private final MilestoneCounts allMilestones = new MilestoneCounts();

    /** By player, the rounds in which it has a forfeit that is ranked last. */
    private final Map<Integer, BitSet> forfeits = new HashMap<>();

    private final List<Double> worstOfRound = new ArrayList<>();
    private int seatsRanked = 1;

    PointsRanking(PointsRules rules, int board) {
        this.rules = rules;
        this.board = board;
    }

    @Override
    public void add(Result result) {
        allMilestones.add(result.milestone());
        seatsRanked = result.seats().size() / rules.boards();
        for (int seat = board; seat < result.seats().size(); seat += rules.boards()) {
            Result.Seat played = result.seats().get(seat);
            int opponent = rules.hasAdversary() ? result.seats().get(1 - seat).player() : 0;
            milestones(played.player()).add(result.milestone());
            log(played.player()).add(result.round(), opponent, Repeats.key(result), played.score());
            if (rules.ranksForfeitLast(seat)) {
                noteWorst(result.round(), played);
            }
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        forfeits.forEach(this::penalise);
        List<Integer> players = IntStream.range(0, totals.size()).boxed().toList();
        MeanScores scores =
                new MeanScores(players.stream().map(this::log).toList(), rules.hasAdversary() ? totals.size() : 1);
        List<Estimate> fitted = players.stream().map(scores::mean).toList();
        Order order = new Order(
                totals,
                Order.playedFirst(totals)
                        .thenComparing(Order.highestFirst(fitted))
                        .thenComparingInt(player -> totals.get(player).forfeitCount()),
                scores::group);
        List<Estimate> means = order.allowingForLuck(fitted);
        List<RoundScores> field =
                players.stream().map(player -> byRound(scores, player)).toList();
        Outcomes[] outcomes = outcomes(field);
        NavigableSet<Integer> listed = allMilestones.listed(rules.milestones());
        List<Place> places = new ArrayList<>();
        for (int player : order.players) {
            Estimate mean = means.get(player);
            Measure points = Measure.Points.of(
                    mean,
                    order.group(player),
                    milestones(player).reached(listed),
                    field.get(player).all());
            Integer next = order.next(places.size());
            places.add(new Place(
                    player,
                    outcomes[player],
                    mean.value(),
                    points,
                    next == null ? null : scores.gap(player, next, 0),
                    null));
        }
        return new Ranked(places, crosstable(field, order.players), null, scores.repeats() / seatsRanked, false);
    }

    private void noteWorst(int round, Result.Seat played) {
        worstOfRound.addAll(
                Collections.nCopies(Math.max(0, round + 1 - worstOfRound.size()), Double.POSITIVE_INFINITY));
        worstOfRound.set(round, Math.min(worstOfRound.get(round), played.score()));
        if (played.forfeit() != null) {
            forfeits.computeIfAbsent(played.player(), first -> new BitSet()).set(round);
        }
    }

    /** A round with a forfeit counts as worse than all else in that round, so that forfeiting never pays. */
    private void penalise(int player, BitSet rounds) {
        ScoreLog log = log(player);
        IntStream.range(0, log.size())
                .filter(match -> rounds.get(log.round(match)))
                .forEach(match -> log.setScore(match, worstOfRound.get(log.round(match)) - 1));
    }

    private RoundScores byRound(MeanScores scores, int player) {
        ScoreLog log = log(player);
        RoundScores rounds = new RoundScores();
        IntStream.range(0, log.size()).forEach(match -> rounds.add(log.round(match), scores.adjusted(player, match)));
        return rounds;
    }

    /** Each round is a race, won by the highest score. */
    private static Outcomes[] outcomes(List<RoundScores> field) {
        Outcomes[] outcomes = new Outcomes[field.size()];
        Arrays.fill(outcomes, Outcomes.NONE);
        int lastRound = field.stream().flatMapToInt(RoundScores::rounds).max().orElse(0);
        IntStream.rangeClosed(0, lastRound).forEach(round -> {
            int[] racers = IntStream.range(0, field.size())
                    .filter(player -> field.get(player).has(round))
                    .toArray();
            double[] sorted = Arrays.stream(racers)
                    .mapToDouble(player -> field.get(player).get(round))
                    .sorted()
                    .toArray();
            for (int player : racers) {
                double score = field.get(player).get(round);
                int bestOther = sorted.length - (score == sorted[sorted.length - 1] ? 2 : 1);
                outcomes[player] = outcomes[player].plus(score, bestOther < 0 ? score - 1 : sorted[bestOther]);
            }
        });
        return outcomes;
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

    private ScoreLog log(int player) {
        return logs.computeIfAbsent(player, first -> new ScoreLog());
    }

    private MilestoneCounts milestones(int player) {
        return milestones.computeIfAbsent(player, first -> new MilestoneCounts());
    }
}
