package agon.rating;

import org.apache.commons.math3.special.Erf;

/**
 * How far one player is ahead of another.
 *
 * @param z the strength of the evidence, in standard deviations of a normal distribution
 */
public record Gap(Estimate lead, double z) {
    /** Stands for certainty, where infinity would not survive JSON. */
    private static final double CERTAIN = 10;

    /** From the differences between two players on the same seeds, which cancel the luck that both shared. */
    public static Gap paired(double[] differences) {
        Estimate lead = Estimate.mean(differences);
        double z = lead.value() == 0 || differences.length < 2 ? 0 : Estimate.NORMAL_95 * lead.value() / lead.error();
        return new Gap(lead, Math.max(-CERTAIN, Math.min(z, CERTAIN)));
    }

    /** The likelihood that the leader really is the better player. */
    public double likelihood() {
        return (1 + Erf.erf(z / Math.sqrt(2))) / 2;
    }

    public boolean isClear() {
        return Math.abs(z) >= Estimate.NORMAL_95;
    }

    /** By what factor the evidence must grow to make a gap of this size clear. Infinite for no gap. */
    public double evidenceNeeded() {
        return Math.pow(Estimate.NORMAL_95 / z, 2);
    }
}
