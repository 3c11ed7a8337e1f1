package agon.command;

import agon.report.Audience;
import agon.report.Chart;
import agon.report.Gradebook;
import agon.report.Report;
import agon.report.ReportFormat;
import agon.report.Reporter;
import agon.store.Store;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --format} and {@code --chart}, for a command whose result is a leaderboard. */
final class ReportOption {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table (the default), json, csv, markdown, html or svg.")
    ReportFormat format = ReportFormat.TABLE;

    @Option(
            names = "--chart",
            paramLabel = "CHART",
            description = "Prints this chart as SVG: standings, progress (in order of entry) or sprt.")
    @Nullable
    Chart chart;

    Audience audience() {
        return (chart == null ? format : ReportFormat.SVG).audience();
    }

    String render(Report report) {
        return chart == null ? format.render(report) : chart.draw(report);
    }

    /** A stored tournament's report. As CSV, it is the organiser's sheet of grades. */
    String render(Store store, long id, @Nullable String anchor) {
        Report report = new Reporter(store, id).report(audience(), anchor);
        return format == ReportFormat.CSV && chart == null
                ? Gradebook.of(store, report).csv()
                : render(report);
    }

    /** The same choice as a query for a server's API. */
    String query() {
        return (chart == null ? "format=" + format : "chart=" + chart).toLowerCase(Locale.ROOT);
    }
}
