package agon.report;

import agon.match.Fault;
import agon.match.Reason;
import agon.standings.Measure;
import agon.standings.Place;
import agon.standings.Totals;
import agon.store.Matches;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Who forfeited, why, and a warning where that says more than the player's rank does. */
final class ForfeitSummary {
    private static final double MANY = 0.1;

    /** Each example is a match read from the store, so a field of thousands gets them for its best players only. */
    private static final int MOST_LISTED = 200;

    final List<Report.Forfeit> all = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    private final Matches matches;
    private final Audience audience;

    ForfeitSummary(Matches matches, Audience audience) {
        this.matches = matches;
        this.audience = audience;
    }

    void add(Leaderboard leaderboard) {
        for (Place place : leaderboard.ranked().places()) {
            if (all.size() < MOST_LISTED) {
                add(
                        leaderboard.players().get(place.player()).name(),
                        place,
                        leaderboard.board().totals(place.player()));
            }
        }
    }

    private void add(String name, Place place, Totals totals) {
        List<Report.Forfeit> own = totals.forfeits().entrySet().stream()
                .map(entry -> forfeit(name, entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(forfeit -> -forfeit.count()))
                .toList();
        all.addAll(own);
        // Giving up on a puzzle or a lost position is an honest result. Giving up before making a move is not play.
        boolean resignsHonestly =
                place.measure() instanceof Measure.Solved || totals.effort().moves() >= totals.played();
        List<Report.Forfeit> faults = own.stream()
                .filter(forfeit -> !(resignsHonestly && forfeit.reason().equals(Reason.RESIGN.toString())))
                .toList();
        int count = faults.stream().mapToInt(Report.Forfeit::count).sum();
        if (count > 0 && count >= MANY * totals.played()) {
            Report.Forfeit usual = faults.get(0);
            warnings.add(name + " forfeited " + count + " of " + totals.played() + " matches, "
                    + (faults.size() == 1 ? "all" : usual.count()) + " by " + usual.reason()
                    + ", so its rank says little about its play. In match " + usual.match() + ": " + usual.detail());
        }
    }

    private Report.Forfeit forfeit(String name, Reason reason, Totals.Forfeits counted) {
        Optional<Fault> fault = matches.find(counted.match())
                .flatMap(match -> match.faultsOf(name).findFirst())
                .map(audience::fault);
        return new Report.Forfeit(
                name,
                reason.toString(),
                counted.count(),
                counted.match(),
                fault.map(Fault::detail).orElse(""),
                fault.map(Fault::stderr).orElse(""));
    }
}
