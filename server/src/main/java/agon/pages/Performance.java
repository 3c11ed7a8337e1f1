package agon.pages;

import static agon.rating.BradleyTerry.ELO_PER_UNIT;
import static agon.rating.BradleyTerry.PRIOR_PRECISION;

import agon.rating.Estimate;
import agon.report.Report;
import agon.standings.Measure;
import agon.standings.Standing;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The rating that best explains one player's results so far, with its opponents held at their present ratings. After
 * all its results that is its joint rating, and getting there costs a thousandth of fitting everyone at every point.
 */
final class Performance {

    private static final int MOST_STEPS = 40;

    /** The duels against one opponent. */
    private static final class Duels {
        private final Standing opponent;
        private final double strength;

        /** By who had the first seat: the opponent, neither, or the player. */
        private final int[] played = new int[3];

        private double points;

        Duels(Standing opponent) {
            this.opponent = opponent;
            strength = opponent.measure() instanceof Measure.Elo elo ? elo.elo() / ELO_PER_UNIT : 0;
        }
    }

    private final Map<Integer, Duels> duels = new LinkedHashMap<>();
    private final Ledger ledger;
    private final int player;
    private final double firstSeat;
    private double strength;

    Performance(Report report, Ledger ledger, int player) {
        this.ledger = ledger;
        this.player = player;
        firstSeat = Objects.requireNonNullElse(report.firstSeatElo(), 0.0) / ELO_PER_UNIT;
        report.standings().forEach(line -> duels.put(ledger.numberOf(line.name()), new Duels(line)));
    }

    void add(int row) {
        int own = ledger.seatOf(row, player);
        for (int seat = 0; seat < ledger.seats(); seat++) {
            Duels against = duels.get(ledger.player(row, seat));
            if (seat != own && against != null) {
                against.played[own == 0 ? 2 : seat == 0 ? 0 : 1]++;
                against.points += (1 + Math.signum(ledger.score(row, own) - ledger.score(row, seat))) / 2;
            }
        }
    }

    /** By Newton's method from the last estimate, in steps short enough not to overshoot. */
    Estimate estimate() {
        for (int steps = 1; ; steps++) {
            double slope = -PRIOR_PRECISION * strength;
            double curvature = PRIOR_PRECISION;
            for (Duels against : duels.values()) {
                slope += against.points;
                for (int lead = 0; lead < against.played.length; lead++) {
                    double expected = 1 / (1 + Math.exp(against.strength - strength - (lead - 1) * firstSeat));
                    slope -= against.played[lead] * expected;
                    curvature += against.played[lead] * expected * (1 - expected);
                }
            }
            double step = Math.max(-1, Math.min(slope / curvature, 1));
            strength += step;
            if (Math.abs(step) < 1e-3 || steps == MOST_STEPS) {
                return new Estimate(ELO_PER_UNIT * strength, ELO_PER_UNIT * Estimate.NORMAL_95 / Math.sqrt(curvature));
            }
        }
    }

    /** Those that it has met, best first. */
    List<Career.Opponent> opponents() {
        return duels.values().stream()
                .map(against -> new Career.Opponent(
                        against.opponent.name(),
                        against.opponent.rank(),
                        against.points,
                        Arrays.stream(against.played).sum()))
                .filter(opponent -> opponent.played() > 0)
                .toList();
    }
}
