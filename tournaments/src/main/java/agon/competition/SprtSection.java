package agon.competition;

import agon.match.Entrant;
import agon.spec.Numbers;
import agon.sprt.Sprt;
import agon.text.Figures;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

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
        String rounds =
                Figures.whole(summary.pairs().stream().mapToInt(count -> count).sum());
        String figures = String.format(
                Locale.ROOT,
                "(LLR %.2f, bounds %.2f and %.2f, pairs %s)",
                summary.llr(),
                summary.lower(),
                summary.upper(),
                summary.pairs());
        String verdict = "SPRT: " + summary.verdict() + " after " + rounds + " rounds";
        if (summary.verdict().equals(Sprt.INCONCLUSIVE)) {
            return List.of(verdict + " " + figures + "." + (summary.repetitive() ? REPETITIVE : ""));
        }
        boolean isBetter = summary.verdict().equals(Sprt.H1);
        return List.of(verdict + ". The lead of " + entrants.get(0).name() + " over "
                + entrants.get(1).name()
                + " is nearer " + Numbers.plain(isBetter ? summary.elo1() : summary.elo0()) + " Elo than "
                + Numbers.plain(isBetter ? summary.elo0() : summary.elo1()) + " " + figures + ".");
    }

    @Override
    public Optional<Sprt.Summary> test() {
        return Optional.of(summary);
    }
}
