package agon.standings;

import agon.definition.PointsRules;
import agon.rating.Anchor;
import agon.result.Result;
import agon.result.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Everything that a leaderboard needs of the results so far. It belongs to one thread at a time. */
public final class Standings {
    /** Players that are ranked against each other. */
    public static final class Board {
        private final Ranking ranking;
        private final List<Totals> totals = new ArrayList<>();

        private Board(Ranking ranking) {
            this.ranking = ranking;
        }

        public Totals totals(int player) {
            while (totals.size() <= player) {
                totals.add(new Totals());
            }
            return totals.get(player);
        }

        public Ranked rank(int players, IntUnaryOperator stage) {
            return rank(players, stage, null);
        }

        public Ranked rank(int players, IntUnaryOperator stage, @Nullable Anchor anchor) {
            Ranked ranked = ranking.rank(
                    IntStream.range(0, players).mapToObj(this::totals).toList(), stage, anchor);
            Map<Boolean, List<Place>> byReplaced = ranked.places().stream()
                    .map(place -> totals(place.player()).played() == 0 ? place.unmeasured() : place)
                    .collect(Collectors.partitioningBy(
                            place -> totals(place.player()).isReplaced()));
            return new Ranked(
                    byReplaced.getOrDefault(false, List.of()),
                    byReplaced.getOrDefault(true, List.of()),
                    ranked.crosstable(),
                    ranked.firstSeatElo(),
                    ranked.repeats(),
                    ranked.isDeadlocked());
        }
    }

    private final List<Board> boards;
    private long matches;
    private int rounds;
    private long longestPauseNanos;

    /** An adversary has a role of its own, and so a board of its own. Otherwise all seats share one. */
    public Standings(PointsRules points, IntFunction<Ranking> rankingOfSeat) {
        boards = IntStream.range(0, points.boards())
                .mapToObj(seat -> new Board(rankingOfSeat.apply(seat)))
                .toList();
    }

    public void add(Result result) {
        matches++;
        rounds = Math.max(rounds, result.round());
        longestPauseNanos = Math.max(longestPauseNanos, result.pausedNanos());
        for (int i = 0; i < result.seats().size(); i++) {
            Result.Seat seat = result.seats().get(i);
            boards.get(i % boards.size()).totals(seat.player()).add(result.match(), seat);
        }
        for (Board board : boards) {
            board.ranking.add(result);
        }
    }

    public List<Board> boards() {
        return boards;
    }

    public long matches() {
        return matches;
    }

    /** The highest round that has a result. */
    public int rounds() {
        return rounds;
    }

    public long longestPauseNanos() {
        return longestPauseNanos;
    }

    /** Passes everything but the rankings through a snapshot. */
    void transferTotals(Snapshot snapshot) {
        matches = snapshot.number(matches);
        rounds = snapshot.integer(rounds);
        longestPauseNanos = snapshot.number(longestPauseNanos);
        for (Board board : boards) {
            int players = snapshot.integer(board.totals.size());
            for (int player = 0; player < players; player++) {
                board.totals(player).transfer(snapshot);
            }
        }
    }
}
