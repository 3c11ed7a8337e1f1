package agon.standings;

import agon.rating.Anchor;
import agon.rating.Duels;
import agon.rating.Estimate;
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
    private final Pairings pairings;
    private final Duels duels = new Duels();
    private final Outcomes[] outcomes = new Outcomes[Duels.MAX_PLAYERS];

    EloRanking(int seats, Pairings pairings) {
        this.pairings = pairings;
        this.seats = seats;
        Arrays.fill(outcomes, Outcomes.NONE);
    }

    @Override
    public void add(Result result) {
        pairings.add(result);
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
        int players = totals.size();
        Ratings ratings = pairings.wereChosen(duels)
                ? Ratings.ofChosenPairings(duels, players)
                : new Ratings(duels, players, seats);
        List<Estimate> fitted = IntStream.range(0, players)
                .mapToObj(player -> ratings.elo(player, anchor).widened(pairings.widening()))
                .toList();
        Order order = new Order(
                totals,
                Comparator.<Integer>comparingInt(player -> -stage.applyAsInt(player))
                        .thenComparing(Order.playedFirst(totals))
                        .thenComparing(Order.highestFirst(fitted)),
                ratings::group);
        List<Estimate> elos = order.allowingForLuck(fitted);
        List<Place> places = new ArrayList<>();
        for (int player : order.players) {
            Measure elo = Measure.Elo.of(elos.get(player), order.group(player), ratings.prior(player, anchor));
            Integer next = order.next(places.size());
            Gap gap = next == null ? null : ratings.gap(player, next).widened(pairings.widening());
            places.add(new Place(player, outcomes[player], totals.get(player).meanScore(), elo, gap, null));
        }
        boolean isDeadlocked = totals.size() == 2 && totals.get(0).meanScore() == 0.5 && ratings.hasNoSpread(0);
        long repeats = ratings.repeats() / (seats * (seats - 1) / 2);
        return new Ranked(places, crosstable(order.players), ratings.firstSeatElo(), repeats, isDeadlocked);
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
