package agon.command;

import agon.report.ReportFormat;
import picocli.CommandLine.Option;

/** {@code --format}, for a command whose result is a leaderboard. */
final class ReportOption {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table (the default), json, csv, markdown or html.")
    ReportFormat format = ReportFormat.TABLE;
}
