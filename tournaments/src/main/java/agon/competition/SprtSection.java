package agon.competition;

import agon.match.Entrant;
import agon.spec.Numbers;
import agon.sprt.Sprt;
import agon.text.Figures;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The verdict of a sequential test between two entrants. */
record SprtSection(Sprt.Summary test, List<Entrant> entrants) implements Section {
    private static final String REPETITIVE =
            " It gave up, because rounds were repeating move for move: it needs more openings, or a larger game.";

    @Override
    public Map<String, Object> fields() {
        return Map.of("sprt", test);
    }

    @Override
    public List<String> remarks() {
        String rounds =
                Figures.whole(test.pairs().stream().mapToInt(count -> count).sum());
        String figures = String.format(
                Locale.ROOT,
                "(LLR %.2f, bounds %.2f and %.2f, pairs %s)",
                test.llr(),
                test.lower(),
                test.upper(),
                test.pairs());
        String verdict = "SPRT: " + test.verdict() + " after " + rounds + " rounds";
        if (test.verdict().equals(Sprt.INCONCLUSIVE)) {
            return List.of(verdict + " " + figures + "." + (test.repetitive() ? REPETITIVE : ""));
        }
        boolean isBetter = test.verdict().equals(Sprt.H1);
        return List.of(verdict + ". The lead of " + entrants.get(0).name() + " over "
                + entrants.get(1).name()
                + " is nearer " + Numbers.plain(isBetter ? test.elo1() : test.elo0()) + " Elo than "
                + Numbers.plain(isBetter ? test.elo0() : test.elo1()) + " " + figures + ".");
    }
}
