package agon.report;

import agon.definition.NamedAnchor;
import agon.rating.Estimate;
import agon.rating.Gap;
import agon.spec.Numbers;
import agon.standings.Crosstable;
import agon.standings.Measure;
import agon.standings.Place;
import agon.standings.Ranked;
import agon.text.Figures;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says in plain words what a leaderboard does and doesn't prove.
 *
 * @param rounds 0 where matches don't come in rounds, so that what more is needed is counted in matches
 * @param margin in Elo, within which two players needn't be told apart
 */
record Remarks(Leaderboard leaderboard, long matches, int rounds, Proof proof, double margin) {
    /** What it takes to tell two neighbours apart. */
    enum Proof {
        /** The number of matches was fixed in advance and all are played, so a 95% interval will do. */
        ONE_LOOK,
        /** People may look as often as they like, or the results decide when play ends, so a lead must be settled. */
        ANY_LOOK,
        /** Neighbours are not compared. */
        NONE
    }

    private static final int MOST_PAIRS_NAMED = 8;

    /** A gap that would need this many times the evidence is as likely to be no gap. */
    private static final double HOPELESS = 50;

    /** A few matches repeat by coincidence in a small game. */
    private static final double MANY_REPEATS = 0.05;

    /** In Elo or points. A fit leaves this much between players whose results are the same. */
    private static final double NO_LEAD = 0.01;

    /** With fewer, two players often do alike by coincidence. */
    private static final int FEW_MATCHES = 4;

    private static final long NOTABLE_PAUSE_NANOS = 100_000_000;

    List<String> all() {
        Ranked ranked = leaderboard.ranked();
        List<String> remarks = new ArrayList<>(scale());
        if (ranked.isDeadlocked()) {
            remarks.add("The agents scored the same in every round, so these results say nothing about which"
                    + " agent is better. Either"
                    + " they play alike, or the openings decide the matches.");
        } else if (proof != Proof.NONE) {
            remarks.addAll(neighbours());
        }
        Cycle.find(ranked, matches)
                .ifPresent(cycle -> remarks.add(name(cycle.first()) + " beats " + name(cycle.second())
                        + ", which beats " + name(cycle.third()) + ", which beats " + name(cycle.first())
                        + ". One rating each can't explain that, so read the crosstable too."));
        if (rounds == 1 && ranked.places().stream().anyMatch(place -> place.measure() instanceof Measure.Points)) {
            remarks.add("One round can't show how much scores vary, so the intervals say little. Play more rounds.");
        }
        if (ranked.places().stream()
                .anyMatch(place -> place.measure() instanceof Measure.Elo elo && elo.group() != null)) {
            remarks.add("The groups never met, so ratings can be compared only within a group.");
        }
        if (ranked.places().stream()
                .anyMatch(place -> place.measure() instanceof Measure.Points points && points.group() != null)) {
            remarks.add("The groups met no opponent in common, so mean scores can be compared only within a group.");
        }
        if (ranked.repeats() > MANY_REPEATS * matches) {
            remarks.add(Figures.whole(ranked.repeats()) + " of " + Figures.whole(matches) + " matches repeated an"
                    + " earlier one move for move. The intervals allow for that, but more openings would tell more.");
        }
        return remarks;
    }

    static List<String> pause(long nanos) {
        return nanos < NOTABLE_PAUSE_NANOS
                ? List.of()
                : List.of("Agon itself was held up for as much as " + Figures.whole(nanos / 1e6)
                        + " ms in a match. No player was charged for that.");
    }

    private List<String> scale() {
        NamedAnchor anchor = leaderboard.anchor();
        if (anchor == null) {
            return List.of();
        }
        boolean hasPlayed = leaderboard.ranked().places().stream()
                .anyMatch(place ->
                        leaderboard.players().get(place.player()).name().equals(anchor.name())
                                && leaderboard.board().totals(place.player()).played() > 0);
        return List.of(
                hasPlayed
                        ? "Ratings and their intervals are measured from " + anchor.name() + ", which is fixed at "
                                + Numbers.plain(anchor.elo()) + "."
                        : "The anchor, " + anchor.name() + ", has no matches, so the ratings are not on its scale.");
    }

    private List<String> neighbours() {
        List<Place> places = leaderboard.ranked().places();
        List<String> open = new ArrayList<>();
        List<String> close = new ArrayList<>();
        List<String> upsets = new ArrayList<>();
        for (int i = 0; i + 1 < places.size(); i++) {
            Gap gap = places.get(i).overNext();
            if (gap == null
                    || leaderboard.player(i).departure() != null
                    || leaderboard.player(i + 1).departure() != null) {
                continue;
            }
            String both = name(i) + " and " + name(i + 1);
            if (leaderboard.player(i).isCopyOf(leaderboard.player(i + 1))) {
                close.add(both + " are the same agent, so any gap between them is chance.");
            } else if (Math.abs(gap.z()) >= Estimate.NORMAL_95 * widening(gap)) {
                if (gap.z() < 0) {
                    upsets.add(name(i + 1) + " is clearly stronger than " + name(i)
                            + ", which is placed higher only because of the opponents that it met.");
                }
            } else if (margin > 0 && gap.isWithin(margin)) {
                close.add(both + " are within " + Numbers.plain(margin) + " Elo of each other.");
            } else if (didAlike(i, gap)) {
                close.add(both
                        + " had exactly the same results. If they choose the same moves, no number of matches will"
                        + " tell them apart.");
            } else {
                open.add(both + " can't yet be told apart: " + advice(gap));
            }
        }
        return Stream.of(
                        shorten(open, count -> "Nor can " + count + " more pairs of neighbours."),
                        shorten(close, count -> count + " more pairs of neighbours are as close."),
                        upsets)
                .flatMap(List::stream)
                .toList();
    }

    private static List<String> shorten(List<String> remarks, IntFunction<String> rest) {
        if (remarks.size() <= MOST_PAIRS_NAMED) {
            return remarks;
        }
        List<String> first = new ArrayList<>(remarks.subList(0, MOST_PAIRS_NAMED - 1));
        first.add(rest.apply(remarks.size() - first.size()));
        return first;
    }

    /** Whether the player in this place and the next have the same score against each opponent, and split their own. */
    private boolean didAlike(int place, Gap gap) {
        Crosstable table = leaderboard.ranked().crosstable();
        int played = leaderboard
                .board()
                .totals(leaderboard.ranked().places().get(place).player())
                .played();
        // Two players can draw level by chance, but seldom also score alike against all the others.
        return table != null
                && Math.abs(gap.lead().value()) < NO_LEAD
                && (gap.lead().error() == 0 || (played >= FEW_MATCHES && table.points.length > 2))
                && table.points[place][place + 1] == table.points[place + 1][place]
                && IntStream.range(0, table.points.length)
                        .filter(other -> other != place && other != place + 1)
                        .allMatch(other -> table.points[place][other] == table.points[place + 1][other]);
    }

    private String advice(Gap gap) {
        long played = rounds == 0 ? matches : rounds;
        String unit = rounds == 0 ? "matches" : "rounds";
        double needed = gap.evidenceNeeded() * Math.pow(widening(gap), 2);
        if (2 * leaderboard.ranked().repeats() > matches) {
            return "they need more openings.";
        } else if (!(needed <= HOPELESS)) {
            return played < 10 || gap.evidenceNeeded() <= HOPELESS
                    ? "play more " + unit + "."
                    : "they may well be equal.";
        }
        double more = Math.max(2, Math.ceil(played * (needed - 1)));
        double rough = BigDecimal.valueOf(more)
                .round(new MathContext(more < 100 ? 1 : 2))
                .doubleValue();
        return "about " + Figures.whole(rough) + " more " + unit + " would be enough, if the gap stays the same.";
    }

    private double widening(Gap gap) {
        return proof == Proof.ANY_LOOK ? gap.widening() : 1;
    }

    private String name(int place) {
        return leaderboard.player(place).name();
    }
}
