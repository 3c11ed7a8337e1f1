package agon.isolation.odds;

import agon.isolation.SquareCounter;
import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import java.util.List;

/**
 * A neural network with one hidden layer, from the counts of a {@link SquareCounter} to the log-odds that the seat to
 * move wins. A unit is a weighted sum of the counts, or 0 if that is negative. The first half of the units raise the
 * mover's odds, and the rest lower them.
 *
 * <p>It must take nanoseconds, so every product is looked up, and four units of 16 bits are added in each long.
 */
public final class OddsNetwork {
    public static final int UNITS = 16;

    private static final int LANE_BITS = 16;
    private static final int LANES = Long.SIZE / LANE_BITS;
    private static final int WORDS = UNITS / LANES;

    /** The top bit of each lane. A sum starts there, so it stays set unless the sum is negative. */
    private static final long SIGNS = 0x8000_8000_8000_8000L;

    private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;

    /** Sums are in fixed point, with this many steps to 1. That leaves 16 bits a range of 256 each way. */
    private static final double STEPS = 128;

    private static final double RANGE = 256;

    /** A count is at most the number of squares. */
    private static final int VALUES = Long.SIZE + 1;

    /** For each count and each value of it, what it adds to the units. The first count brings the biases too. */
    private final long[] products = new long[SquareCounter.COUNTS * VALUES * WORDS];

    /** Each line is a unit: its weight for each count, and then its bias. */
    public OddsNetwork(List<String> lines) {
        if (lines.size() != UNITS
                || lines.stream().anyMatch(line -> line.strip().split(" +", -1).length != SquareCounter.COUNTS + 1)) {
            throw new BadInput("this is not a network from 'agon train --eval odds', which has " + UNITS + " lines of "
                    + (SquareCounter.COUNTS + 1) + " numbers");
        }
        for (int unit = 0; unit < UNITS; unit++) {
            double[] weights = Arrays.stream(lines.get(unit).strip().split(" +"))
                    .mapToDouble(word -> Numbers.decimal(word, -RANGE, RANGE))
                    .toArray();
            for (int row = 0; row < SquareCounter.COUNTS * VALUES; row++) {
                int count = row / VALUES;
                double product = weights[count] * (row % VALUES) + (count == 0 ? weights[SquareCounter.COUNTS] : 0);
                products[row * WORDS + unit / LANES] += Math.round(product * STEPS) << (unit % LANES * LANE_BITS);
            }
        }
    }

    public double logOdds(int[] counts) {
        long first = SIGNS;
        long second = SIGNS;
        long third = SIGNS;
        long fourth = SIGNS;
        for (int count = 0; count < SquareCounter.COUNTS; count++) {
            int at = (count * VALUES + counts[count]) * WORDS;
            first += products[at];
            second += products[at + 1];
            third += products[at + 2];
            fourth += products[at + 3];
        }
        return (total(positive(first) + positive(second)) - total(positive(third) + positive(fourth))) / STEPS;
    }

    /** Keeps the lanes that aren't negative, without their top bits. */
    private static long positive(long sums) {
        long signs = sums & SIGNS;
        return sums & (signs - (signs >>> (LANE_BITS - 1)));
    }

    private static int total(long lanes) {
        long pairs = (lanes & EVEN_LANES) + ((lanes >>> LANE_BITS) & EVEN_LANES);
        return (int) (pairs + (pairs >>> Integer.SIZE));
    }
}
