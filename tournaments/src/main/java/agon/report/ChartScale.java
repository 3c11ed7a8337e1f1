package agon.report;

import agon.text.Figures;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Maps values to the places {@code from} to {@code to} of a drawing. It begins and ends at round numbers. */
record ChartScale(double low, double high, double step, double from, double to) {
    private static final int MOST_STEPS = 7;

    /** Just wide enough for the values.  */
    static ChartScale covering(DoubleStream values, double from, double to) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double low = range.getCount() == 0 ? 0 : range.getMin();
        double high = range.getMax() > low ? range.getMax() : low + 1;
        double rough = (high - low) / MOST_STEPS;
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = power
                * DoubleStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= rough)
                        .findFirst()
                        .orElse(10);
        return new ChartScale(step * Math.floor(low / step), step * Math.ceil(high / step), step, from, to);
    }

    double at(double value) {
        return from + (to - from) * (value - low) / (high - low);
    }

    String label(double tick) {
        return Figures.fixed(tick, (int) Math.max(0, -Math.floor(Math.log10(step))));
    }

    double middle() {
        return (from + to) / 2;
    }

    double[] ticks() {
        return IntStream.rangeClosed(0, (int) Math.round((high - low) / step))
                .mapToDouble(i -> step * (Math.round(low / step) + i))
                .toArray();
    }
}
