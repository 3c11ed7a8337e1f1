package agon.report;

import agon.standings.Measure;
import agon.standings.Standing;
import agon.text.Figures;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Draws what the entrants are ranked by, with its 95% intervals. Those that have no matches are left out. */
final class IntervalChart {
    private static final int PLOT_WIDTH = 420;
    private static final int PLOT_HEIGHT = 260;
    private static final int ROW_HEIGHT = 24;
    private static final int AXIS_HEIGHT = 52;
    private static final int NARROWEST_COLUMN = 28;
    private static final int WIDEST_NAME = 280;
    private static final int WIDEST_SLANTED_NAME = 170;

    /** One entrant's dot and bar, with the same in words. */
    private record Mark(String name, String axis, double value, double low, double high, String figure) {}

    private final Report report;
    private final List<Mark> marks;

    IntervalChart(Report report) {
        this.report = report;
        int decimals = Columns.decimalsOfPoints(report.standings());
        marks = report.standings().stream()
                .filter(line -> line.played() > 0)
                .map(line -> mark(line, decimals))
                .toList();
    }

    /** A row for each entrant. */
    String byRank() {
        double left = Svg.MARGIN + Math.min(widest(Mark::name), WIDEST_NAME) + 16;
        double width = left + PLOT_WIDTH + 16 + widest(Mark::figure) + Svg.MARGIN;
        double bottom = Svg.TOP + ROW_HEIGHT * marks.size();
        Svg svg = new Svg(width, bottom + AXIS_HEIGHT, report.name(), subtitle());
        ChartScale scale = scale(left, left + PLOT_WIDTH);
        svg.horizontalAxis(scale, bottom, axis());
        double y = Svg.TOP + ROW_HEIGHT / 2.0;
        for (Mark mark : marks) {
            svg.text(left - 16, y, "end", Svg.INK, Svg.shorten(mark.name(), WIDEST_NAME));
            svg.line(Svg.ACCENT, 2, scale.at(mark.low()), y, scale.at(mark.high()), y);
            svg.dot(scale.at(mark.value()), y, Svg.ACCENT);
            svg.text(width - Svg.MARGIN, y, "end", Svg.INK, mark.figure());
            y += ROW_HEIGHT;
        }
        return svg.finish();
    }

    /** A column for each entrant, from the first to enter to the last. */
    String byEntry() {
        // A slanted name reaches as far to the left as it does down.
        double names = Math.min(widest(Mark::name), WIDEST_SLANTED_NAME) * Math.sqrt(0.5);
        double left = Math.max(96, names);
        double column = Math.max(NARROWEST_COLUMN, 540.0 / Math.max(1, marks.size()));
        double right = left + column * Math.max(1, marks.size());
        double bottom = Svg.TOP + PLOT_HEIGHT;
        Svg svg = new Svg(right + Svg.MARGIN, bottom + names + 36, report.name(), "In order of entry. " + subtitle());
        ChartScale scale = scale(bottom, Svg.TOP);
        svg.verticalAxis(scale, left, right, axis());
        double x = left + column / 2;
        Mark previous = null;
        for (Mark mark : marks.stream()
                .sorted(Comparator.comparingInt(mark -> report.entrants().indexOf(mark.name())))
                .toList()) {
            if (previous != null) {
                svg.line(Svg.MUTED, 1, x - column, scale.at(previous.value()), x, scale.at(mark.value()));
            }
            svg.line(Svg.ACCENT, 2, x, scale.at(mark.low()), x, scale.at(mark.high()));
            svg.dot(x, scale.at(mark.value()), Svg.ACCENT);
            svg.slanted(x, bottom + 12, 45, "end", Svg.shorten(mark.name(), WIDEST_SLANTED_NAME));
            previous = mark;
            x += column;
        }
        return svg.finish();
    }

    private static Mark mark(Standing line, int decimals) {
        if (line.measure() instanceof Measure.Elo rating) {
            String figure = Figures.signed(rating.elo()) + " ±" + Figures.whole(rating.eloHigh() - rating.elo());
            return new Mark(
                    line.name(), "Elo, with 95% intervals", rating.elo(), rating.eloLow(), rating.eloHigh(), figure);
        } else if (line.measure() instanceof Measure.Points points) {
            double mean = line.meanScore();
            String figure =
                    Figures.fixed(mean, decimals) + " ±" + Figures.fixed(points.meanScoreHigh() - mean, decimals);
            return new Mark(
                    line.name(),
                    "Mean score, with 95% intervals",
                    mean,
                    points.meanScoreLow(),
                    points.meanScoreHigh(),
                    figure);
        }
        double percent = 100 * line.meanScore();
        return new Mark(
                line.name(), "Puzzles solved, in percent", percent, 0, percent, Figures.percent(line.meanScore()));
    }

    private ChartScale scale(double from, double to) {
        return ChartScale.covering(
                marks.stream().flatMapToDouble(mark -> DoubleStream.of(mark.low(), mark.high())), from, to);
    }

    private double widest(Function<Mark, String> text) {
        return marks.stream().map(text).mapToDouble(Svg::width).max().orElse(0);
    }

    private String axis() {
        return marks.isEmpty() ? "No matches yet" : marks.get(0).axis();
    }

    private String subtitle() {
        return Figures.whole(report.matches()) + " matches" + (report.game().isEmpty() ? "" : " of " + report.game());
    }
}
