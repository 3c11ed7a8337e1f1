package agon.report;

import agon.definition.NamedAnchor;
import agon.rating.Anchor;
import agon.rating.Gap;
import agon.result.Effort;
import agon.standings.Place;
import agon.standings.Ranked;
import agon.standings.Rung;
import agon.standings.Standing;
import agon.standings.Standings;
import agon.standings.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One board of the standings, ranked, with its players named. */
record Leaderboard(
        List<PlayerLabel> players,
        Standings.Board board,
        Ranked ranked,
        @Nullable NamedAnchor anchor) {

    static List<Leaderboard> all(
            List<PlayerLabel> players, Standings standings, IntUnaryOperator stage, @Nullable NamedAnchor anchor) {
        Anchor pinned = anchor == null
                ? null
                : new Anchor(players.stream().map(PlayerLabel::name).toList().indexOf(anchor.name()), anchor.elo());
        return standings.boards().stream()
                .map(board -> new Leaderboard(players, board, rank(players, board, stage, pinned), anchor))
                .toList();
    }

    /** Byes and walkovers take an entrant that never came no further. */
    private static Ranked rank(
            List<PlayerLabel> players, Standings.Board board, IntUnaryOperator stage, @Nullable Anchor anchor) {
        IntStream.range(0, players.size())
                .filter(player -> players.get(player).isReplaced())
                .forEach(player -> board.totals(player).markReplaced());
        return board.rank(
                players.size(),
                player -> {
                    boolean neverCame = players.get(player).departure() != null
                            && board.totals(player).played() == 0;
                    return neverCame ? -1 : stage.applyAsInt(player);
                },
                anchor);
    }

    List<Standing> standings() {
        List<Standing> lines = new ArrayList<>();
        for (Place place : ranked.places()) {
            boolean isTied = place.rung() != null && place.rung().isTied();
            lines.add(standing(place, isTied ? lines.get(lines.size() - 1).rank() : lines.size() + 1));
        }
        return List.copyOf(lines);
    }

    /** The lines of the replaced versions, whose rank is 0. */
    List<Standing> replaced() {
        return ranked.replaced().stream().map(place -> standing(place, 0)).toList();
    }

    /** The player in this place, counted from 0. */
    PlayerLabel player(int index) {
        return players.get(ranked.places().get(index).player());
    }

    private Standing standing(Place place, int rank) {
        PlayerLabel player = players.get(place.player());
        Totals totals = board.totals(place.player());
        Effort effort = totals.effort();
        Gap gap = place.overNext();
        Rung rung = place.rung();
        return new Standing(
                rank,
                player.name(),
                totals.played(),
                place.outcomes().wins(),
                place.outcomes().draws(),
                place.outcomes().losses(),
                totals.forfeitCount(),
                place.meanScore(),
                place.measure(),
                gap == null ? null : gap.likelihood(),
                gap == null ? null : gap.lead().value(),
                gap == null ? null : gap.lead().error(),
                gap != null && gap.isSettled(),
                rung == null ? null : rung.isProvisional(),
                rung == null ? null : rung.counted(),
                effort.nanos() / 1e6 / Math.max(1, effort.moves()),
                effort.searches() == 0 ? null : effort.depths() / (double) effort.searches(),
                player.budget(),
                player.spec(),
                player.command(),
                totals.played() == 0 && player.departure() != null ? null : player.stage(),
                player.departure(),
                player.detail(),
                player.peakMemoryMb(),
                player.version(),
                player.fingerprint(),
                player.changedAfter());
    }
}
