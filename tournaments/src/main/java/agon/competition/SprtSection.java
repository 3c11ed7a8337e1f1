package agon.competition;

import agon.match.Entrant;
import agon.rating.Estimate;
import agon.spec.Numbers;
import agon.sprt.Sprt;
import agon.text.Figures;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The verdict of a sequential test between two entrants. */
record SprtSection(Sprt.Summary summary, List<Entrant> entrants) implements Section {
    private static final String REPETITIVE =
            " It gave up, because rounds were repeating move for move: it needs more openings, or a larger game.";

    @Override
    public Map<String, Object> fields() {
        return Map.of("sprt", summary);
    }

    @Override
    public List<String> remarks() {
        int rounds = summary.pairs().stream().mapToInt(count -> count).sum();
        double won = IntStream.range(0, summary.pairs().size())
                .mapToDouble(halves -> summary.pairs().get(halves) * halves / 2.0)
                .sum();
        double lost = 2 * rounds - won;
        String figures = String.format(
                Locale.ROOT,
                "SPRT: %s after %,d rounds (LLR %.2f, bounds %.2f and %.2f, pairs %s).",
                summary.verdict(),
                rounds,
                summary.llr(),
                summary.lower(),
                summary.upper(),
                summary.pairs());
        return List.of(
                claim(won, lost) + ": " + score(won, lost) + ".", figures + (summary.repetitive() ? REPETITIVE : ""));
    }

    /** A verdict rules out the other hypothesis, and proves no more than that. */
    private String claim(double won, double lost) {
        String first = entrants.get(0).name();
        String second = entrants.get(1).name();
        if (summary.verdict().equals(Sprt.INCONCLUSIVE)) {
            return "There is no verdict on " + first + " against " + second;
        }
        String relation;
        if (summary.verdict().equals(Sprt.H1)) {
            relation = summary.elo0() < 0 ? atMost(summary.elo0()) + "worse" : moreThan(summary.elo0()) + "better";
        } else if (summary.elo1() <= 0) {
            relation = moreThan(summary.elo1()) + "worse";
        } else {
            boolean isClearlyBehind = lost - won > Estimate.NORMAL_95 * Math.sqrt(won + lost);
            relation = isClearlyBehind ? "not better" : atMost(summary.elo1()) + "better";
        }
        return first + " is " + relation + " than " + second;
    }

    private static String moreThan(double elo) {
        return elo == 0 ? "" : "more than " + Numbers.plain(Math.abs(elo)) + " Elo ";
    }

    private static String atMost(double elo) {
        return "at most " + Numbers.plain(Math.abs(elo)) + " Elo ";
    }

    private static String score(double won, double lost) {
        String score = "it scored " + Numbers.plain(won) + " to " + Numbers.plain(lost);
        if (won == 0 || lost == 0 || won == lost) {
            return score;
        }
        double elo = Math.abs(400 * Math.log10(won / lost));
        return score + ", about " + Figures.whole(elo < 100 ? Math.max(1, elo) : 10 * Math.rint(elo / 10)) + " Elo "
                + (won > lost ? "better" : "worse");
    }

    @Override
    public Optional<Sprt.Summary> test() {
        return Optional.of(summary);
    }
}
