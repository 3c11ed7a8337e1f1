package agon.standings;

import agon.rating.Anchor;
import agon.rating.Duels;
import agon.rating.Gap;
import agon.rating.Ratings;
import agon.result.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ranks by rating. A match of more than two seats counts as a duel between every two of them. */
final class EloRanking implements Ranking {
    private final int seats;
    private final Duels duels = new Duels();
    private final Outcomes[] outcomes = new Outcomes[Duels.MAX_PLAYERS];

    EloRanking(int seats) {
        this.seats = seats;
        Arrays.fill(outcomes, Outcomes.NONE);
    }

    @Override
    public void add(Result result) {
        for (int i = 0; i < seats; i++) {
            Result.Seat one = result.seats().get(i);
            outcomes[one.player()] = outcomes[one.player()].plus(result, one);
            for (Result.Seat other : result.seats().subList(i + 1, seats)) {
                double score = Crosstable.duel(one.score(), other.score());
                duels.add(result.opening(), result.line(), one.player(), other.player(), i == 0, score);
            }
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        Ratings ratings = new Ratings(duels, totals.size(), seats);
        List<Integer> order = IntStream.range(0, totals.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(player -> -stage.applyAsInt(player))
                        .thenComparing(player -> totals.get(player).played() == 0)
                        // Rounded, so that equal players keep their order of entry on every machine.
                        .thenComparingLong(
                                player -> -Math.round(1000 * ratings.elo(player).value())))
                .toList();
        List<Integer> groups = order.stream()
                .filter(player -> totals.get(player).played() > 0)
                .map(ratings::group)
                .distinct()
                .toList();
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < order.size(); i++) {
            int player = order.get(i);
            int group = groups.indexOf(ratings.group(player));
            Measure elo =
                    Measure.Elo.of(ratings.elo(player, anchor), groups.size() > 1 && group >= 0 ? group + 1 : null);
            Gap gap = i + 1 < order.size() ? gap(ratings, player, order.get(i + 1)) : null;
            places.add(new Place(player, outcomes[player], totals.get(player).meanScore(), elo, gap));
        }
        boolean isDeadlocked = order.size() == 2 && totals.get(0).meanScore() == 0.5 && ratings.hasNoSpread(0);
        long repeats = ratings.repeats() / (seats * (seats - 1) / 2);
        return new Ranked(places, crosstable(order), ratings.firstSeatElo(), repeats, isDeadlocked);
    }

    private static @Nullable Gap gap(Ratings ratings, int player, int next) {
        return ratings.group(player) == ratings.group(next) ? ratings.gap(player, next) : null;
    }

    private @Nullable Crosstable crosstable(List<Integer> order) {
        if (order.size() > Crosstable.MAX_PLAYERS) {
            return null;
        }
        Crosstable crosstable = new Crosstable(order);
        duels.pairs().forEach(pair -> crosstable.add(pair.first, pair.second, pair.played(), pair.points()));
        return crosstable;
    }
}
