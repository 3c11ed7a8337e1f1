package agon.rating;

import org.apache.commons.math3.special.Erf;

/**
 * How far one player is ahead of another.
 *
 * <p>A 95% interval is for one look: someone who watches two equal players will sooner or later see it miss 0. The
 * verdicts {@link #isSettled} and {@link #isWithin} use a normal-mixture confidence sequence instead, which is a wider
 * interval that holds the truth at every look at once in 95% of tournaments.
 *
 * @param z the strength of the evidence, in standard deviations of a normal distribution
 * @param widening how many times as wide as the 95% interval the confidence sequence is now, which may be infinite
 */
public record Gap(Estimate lead, double z, double widening) {
    /** Stands for certainty, where infinity would not survive JSON. */
    private static final double CERTAIN = 10;

    private static final double ERROR_RATE = 0.05;

    /** The size of lead that the sequence settles soonest. Any value is valid, and others take a little longer. */
    private static final double TYPICAL_ELO = 150;

    /** The same for scores, in standard deviations of one round's difference. */
    private static final double TYPICAL_EFFECT = 1;

    /**
     * From a difference of two ratings, in Elo.
     *
     * @param renewals how many times over the results have been replaced by newer ones, as on a ladder
     */
    public static Gap ofElo(Estimate lead, double renewals) {
        // This is the score test, which takes the standard error that equal players would have. The lead's own error
        // grows so fast with the lead that 20-0 would prove nothing.
        double half = lead.value() / BradleyTerry.ELO_PER_UNIT / 2;
        double standardError = lead.error() / Estimate.NORMAL_95;
        double z = 2 * BradleyTerry.ELO_PER_UNIT * Math.sinh(half) / standardError;
        double information = Math.pow(TYPICAL_ELO * Math.cosh(half) / standardError, 2);
        double boundary = Math.sqrt((1 + 1 / information) * Math.log((1 + information) * odds(renewals)));
        return new Gap(lead, z, boundary / Estimate.NORMAL_95);
    }

    /** From a difference of means, whose error was itself estimated from so many samples. */
    public static Gap ofMean(Estimate lead, int samples, double renewals) {
        if (samples < 2) {
            return new Gap(lead, 0, Double.POSITIVE_INFINITY);
        }
        double z = lead.value() == 0 ? 0 : Estimate.NORMAL_95 * lead.value() / lead.error();
        // The same mixture for Student's t. A handful of samples can settle nothing, however alike they are.
        double growth = 1 + samples * TYPICAL_EFFECT * TYPICAL_EFFECT;
        double needed = Math.pow(growth * odds(renewals), 1.0 / samples);
        double boundary = Math.sqrt((samples - 1) * (needed - 1) / Math.max(0, 1 - needed / growth));
        return new Gap(lead, Math.max(-CERTAIN, Math.min(z, CERTAIN)), boundary / Estimate.student95(samples));
    }

    /** One over the square of the error rate. Each renewal is a new chance to be wrong, so it gets a smaller rate. */
    private static double odds(double renewals) {
        return Math.pow((1 + renewals) * (1 + renewals) / ERROR_RATE, 2);
    }

    /** With a wider 95% interval. The confidence sequence needs no allowance for when one looks, so it stays as it is. */
    public Gap widened(double factor) {
        return new Gap(lead.widened(factor), z / factor, widening / factor);
    }

    /** The likelihood that the leader really is the better player. */
    public double likelihood() {
        return (1 + Erf.erf(z / Math.sqrt(2))) / 2;
    }

    /** Whether the two differ, either way, at one look that was planned in advance. */
    public boolean isClear() {
        return Math.abs(z) >= Estimate.NORMAL_95;
    }

    /** Whether the first player is proved to be ahead, however often one has looked. */
    public boolean isSettled() {
        return z >= widening * Estimate.NORMAL_95;
    }

    /** Whether the two are proved to differ by less than a margin, however often one has looked. */
    public boolean isWithin(double margin) {
        return Math.abs(lead.value()) + widening * lead.error() <= margin;
    }

    /** By what factor the evidence must grow to make a gap of this size clear. Infinite for no gap. */
    public double evidenceNeeded() {
        return Math.pow(Estimate.NORMAL_95 / z, 2);
    }
}
