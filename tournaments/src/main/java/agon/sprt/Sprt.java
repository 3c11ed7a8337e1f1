package agon.sprt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A running test. Its unit is the round, not the match: two matches on one opening are not independent, and counting
 * them together removes the opening's bias from the variance.
 */
public final class Sprt {
    /** Repeats are no news. Leaving them out could bias the test, so it gives up when they stop being rare. */
    private static final double MOST_REPEATS_SHARE = 0.1;

    private static final int REPEATS_BY_CHANCE = 4;

    private static final int MOST_PATH_POINTS = 400;

    public static final String H0 = "H0";
    public static final String H1 = "H1";
    public static final String INCONCLUSIVE = "inconclusive";

    /** The ratio after a number of rounds. */
    public record Point(int round, double llr) {}

    /**
     * The test so far.
     *
     * @param pairs counts rounds, from the first agent's two losses to its two wins
     * @param repetitive whether it gave up, because too many rounds repeated earlier ones
     */
    public record Summary(
            double elo0,
            double elo1,
            double alpha,
            double beta,
            List<Integer> pairs,
            double llr,
            double lower,
            double upper,
            String verdict,
            boolean repetitive,
            List<Point> path) {}

    private final Hypotheses hypotheses;
    private final int[] pairs = new int[5];
    private final List<Point> path = new ArrayList<>();
    private int stride = 1;
    private int rounds;
    private int repeats;
    private double llr;

    public Sprt(Hypotheses hypotheses) {
        this.hypotheses = hypotheses;
    }

    /** Adds a round in which the first agent took {@code points} of the 2. */
    public void add(double points) {
        pairs[(int) Math.round(2 * points)]++;
        rounds++;
        llr = hypotheses.llr(pairs);
        if (rounds % stride == 0) {
            path.add(new Point(rounds, llr));
        }
        if (path.size() == MOST_PATH_POINTS) {
            stride *= 2;
            path.removeIf(point -> point.round() % stride != 0);
        }
    }

    /** Notes that the latest round was an earlier one again, move for move. */
    public void noteRepeat() {
        repeats++;
    }

    public int rounds() {
        return rounds;
    }

    public boolean isOver() {
        return llr <= hypotheses.lower() || llr >= hypotheses.upper() || isRepetitive();
    }

    public Summary summary() {
        List<Point> whole = new ArrayList<>(path);
        if (rounds % stride != 0) {
            whole.add(new Point(rounds, llr));
        }
        String verdict = !isOver() || isRepetitive() ? INCONCLUSIVE : llr > 0 ? H1 : H0;
        List<Integer> counts = Arrays.stream(pairs).boxed().toList();
        return new Summary(
                hypotheses.elo0(),
                hypotheses.elo1(),
                hypotheses.alpha(),
                hypotheses.beta(),
                counts,
                llr,
                hypotheses.lower(),
                hypotheses.upper(),
                verdict,
                isRepetitive(),
                whole);
    }

    private boolean isRepetitive() {
        return repeats > Math.max(REPEATS_BY_CHANCE, MOST_REPEATS_SHARE * rounds);
    }
}
