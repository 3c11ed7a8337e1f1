package agon.tuning;

import agon.spec.BadInput;
import agon.spec.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A free weight, written {@code {START:LOW..HIGH}} or {@code {START:LOW..HIGH:STEP}}.
 *
 * @param step its values differ from the start by multiples of this
 */
record Weight(double start, double low, double high, double step) {
    private static final Pattern FORM = Pattern.compile("\\{([^:]+):([^:]+?)\\.\\.\\.?([^:]+)(?::([^:]+))?}");
    private static final double LARGEST = 1e9;
    private static final double SMALLEST_RANGE = 1e-9;

    /** Unless a step is given, the range is divided by a power of ten into at least this many. */
    private static final int STEPS = 200;

    static Weight parse(String text) {
        Matcher form = FORM.matcher(text.replace('−', '-'));
        if (!form.matches()) {
            throw new BadInput("a free weight is a start and a range, such as {1:0..4}");
        }
        double start = Numbers.decimal(form.group(1), -LARGEST, LARGEST);
        double low = Numbers.decimal(form.group(2), -LARGEST, LARGEST);
        double high = Numbers.decimal(form.group(3), -LARGEST, LARGEST);
        if (high - low < SMALLEST_RANGE) {
            throw new BadInput("the range should run from low to high");
        }
        if (start < low || start > high) {
            throw new BadInput("the start is outside the range");
        }
        BigDecimal finest = BigDecimal.valueOf((high - low) / STEPS).round(new MathContext(1, RoundingMode.FLOOR));
        double step = form.group(4) == null
                ? finest.ulp().doubleValue()
                : Numbers.decimal(form.group(4), SMALLEST_RANGE, Math.max(SMALLEST_RANGE, high - low));
        return new Weight(start, low, high, step);
    }

    /** Where the start lies in the range, from 0 to 1. */
    double startPlace() {
        return (start - low) / (high - low);
    }

    /** The value nearest to a place in the range. Decimal arithmetic keeps it as short as it was typed. */
    double at(double place) {
        long steps = Math.round((low + place * (high - low) - start) / step);
        BigDecimal offset = BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(steps));
        return Math.max(low, Math.min(offset.add(BigDecimal.valueOf(start)).doubleValue(), high));
    }
}
