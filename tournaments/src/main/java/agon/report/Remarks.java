package agon.report;

import agon.rating.Gap;
import agon.standings.Measure;
import agon.standings.Place;
import agon.standings.Ranked;
import agon.text.Figures;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Says in plain words what a leaderboard does and doesn't prove. */
final class Remarks {
    static final String UNEQUAL_FIELDS = "No agent meets itself, so each mean score is against different opponents."
            + " Beats next counts only those that both agents met, and so needs a third entrant.";

    private static final int MOST_PAIRS_NAMED = 8;

    /** A gap that would need this many times the evidence is as likely to be no gap. */
    private static final double HOPELESS = 50;

    /** A few matches repeat by coincidence in a small game. */
    private static final double MANY_REPEATS = 0.05;

    private static final long NOTABLE_PAUSE_NANOS = 100_000_000;

    private Remarks() {}

    /** With 0 {@code rounds}, as in results from elsewhere, what more is needed is counted in matches. */
    static List<String> of(Leaderboard leaderboard, long matches, int rounds) {
        Ranked ranked = leaderboard.ranked();
        List<String> remarks = new ArrayList<>();
        if (ranked.isDeadlocked()) {
            remarks.add("Every round was split, so these results say nothing about which agent is better. Either"
                    + " they play alike, or the openings decide the matches.");
        } else {
            boolean isStale = 2 * ranked.repeats() > matches;
            long played = rounds == 0 ? matches : rounds;
            String unit = rounds == 0 ? "matches" : "rounds";
            remarks.addAll(
                    neighbours(leaderboard, gap -> isStale ? "they need more openings." : advice(gap, played, unit)));
        }
        if (rounds == 1 && ranked.places().stream().anyMatch(place -> place.measure() instanceof Measure.Points)) {
            remarks.add("One round shows no spread, so each interval is only as wide as its score.");
        }
        if (ranked.places().stream()
                .anyMatch(place -> place.measure() instanceof Measure.Elo elo && elo.group() != null)) {
            remarks.add("The groups never met, so ratings can be compared only within a group.");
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

    private static List<String> neighbours(Leaderboard leaderboard, Function<Gap, String> advice) {
        List<Place> places = leaderboard.ranked().places();
        List<String> remarks = new ArrayList<>();
        List<String> upsets = new ArrayList<>();
        for (int i = 0; i + 1 < places.size(); i++) {
            Gap gap = places.get(i).overNext();
            if (gap == null || leaderboard.hasLeft(i) || leaderboard.hasLeft(i + 1)) {
                continue;
            }
            String upper = leaderboard.name(i);
            String lower = leaderboard.name(i + 1);
            if (!gap.isClear()) {
                remarks.add(upper + " and " + lower + " can't yet be told apart: " + advice.apply(gap));
            } else if (gap.z() < 0) {
                upsets.add(lower + " is clearly stronger than " + upper + ", which owes its place to its opponents.");
            }
        }
        if (remarks.size() > MOST_PAIRS_NAMED) {
            int others = remarks.size() - MOST_PAIRS_NAMED + 1;
            remarks.subList(MOST_PAIRS_NAMED - 1, remarks.size()).clear();
            remarks.add("Nor can " + others + " more pairs of neighbours.");
        }
        remarks.addAll(upsets);
        return remarks;
    }

    private static String advice(Gap gap, long played, String unit) {
        if (gap.evidenceNeeded() > HOPELESS) {
            return played < 10 ? "play more " + unit + "." : "they may well be equal.";
        }
        double more = Math.max(2, Math.ceil(played * (gap.evidenceNeeded() - 1)));
        double rough = BigDecimal.valueOf(more)
                .round(new MathContext(more < 100 ? 1 : 2))
                .doubleValue();
        return "about " + Figures.whole(rough) + " more " + unit + " would do it, if the gap holds.";
    }
}
