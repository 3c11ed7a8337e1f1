package agon.command;

import agon.exchange.ResultsFile;
import agon.json.Json;
import agon.report.Report;
import agon.report.ReportFormat;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon rate}. */
@AutoService(Subcommand.class)
@Command(name = "rate", description = "Computes ratings from files of results, such as PGN or CSV.")
public final class RateCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "PGN, CSV with the columns first,second,result or white,black,result, or an export; - for stdin.")
    List<Path> files;

    @Option(
            names = "--anchor",
            paramLabel = "NAME[=ELO]",
            description = "Fixes that player's rating at 0 or ELO, and measures the others from it.")
    @Nullable
    String anchor;

    @Mixin
    ReportOption report;

    @Override
    public Integer call() {
        Report rated = ResultsFile.rate(files, catalog().games(), anchor, err()::println);
        if (report.format == ReportFormat.JSON && report.chart == null) {
            ObjectNode whole = Json.MAPPER.valueToTree(rated);
            out().println(whole.retain("standings", "adversaries"));
        } else {
            out().print(report.render(rated));
        }
        return ExitCode.OK;
    }
}
