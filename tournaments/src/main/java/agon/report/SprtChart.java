package agon.report;

import agon.spec.Numbers;
import agon.sprt.Sprt;
import agon.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws a sequential test's log-likelihood ratio after each round, between the bounds that end the test. */
final class SprtChart {
    private static final int LEFT = 68;
    private static final int RIGHT = 620;
    private static final int BOTTOM = 340;

    /** A shorter axis would have ticks between whole rounds. */
    private static final int FEWEST_ROUNDS = 5;

    private SprtChart() {}

    static String draw(Report report, Sprt.Summary test) {
        List<Sprt.Point> path = new ArrayList<>(List.of(new Sprt.Point(0, 0)));
        path.addAll(test.path());
        int rounds = path.get(path.size() - 1).round();
        String subtitle = report.entrants().get(0) + " against "
                + report.entrants().get(1) + ": " + test.verdict() + " after " + Figures.whole(rounds) + " rounds";
        Svg svg = new Svg(RIGHT + 2 * Svg.MARGIN, BOTTOM + 52, report.name(), subtitle);
        // The bounds' labels stand outside the bounds, where the path can't cross them.
        double room = (test.upper() - test.lower()) / 10;
        DoubleStream heights = DoubleStream.of(test.lower() - room, test.upper() + room, test.llr());
        ChartScale across = ChartScale.covering(DoubleStream.of(0, rounds, FEWEST_ROUNDS), LEFT, RIGHT);
        ChartScale up = ChartScale.covering(heights, BOTTOM, Svg.TOP);
        svg.horizontalAxis(across, BOTTOM, "Rounds");
        svg.verticalAxis(up, LEFT, RIGHT, "Log-likelihood ratio");
        bound(
                svg,
                up.at(test.upper()),
                -12,
                "#1a7f37",
                "H1: a lead of more than " + Numbers.plain(test.elo0()) + " Elo");
        bound(
                svg,
                up.at(test.lower()),
                12,
                "#c62828",
                "H0: a lead of less than " + Numbers.plain(test.elo1()) + " Elo");
        svg.line(
                Svg.ACCENT,
                2,
                path.stream()
                        .flatMapToDouble(point -> DoubleStream.of(across.at(point.round()), up.at(point.llr())))
                        .toArray());
        svg.dot(across.at(rounds), up.at(test.llr()), Svg.ACCENT);
        return svg.finish();
    }

    private static void bound(Svg svg, double y, int labelOffset, String colour, String label) {
        svg.line(colour, 1.5, LEFT, y, RIGHT, y);
        svg.text(LEFT + 8, y + labelOffset, "start", colour, label);
    }
}
