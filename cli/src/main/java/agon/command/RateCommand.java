package agon.command;

import agon.exchange.ResultsFile;
import agon.json.Json;
import agon.report.Report;
import agon.report.ReportFormat;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code agon rate}. */
@AutoService(Subcommand.class)
@Command(name = "rate", description = "Rates results from elsewhere.")
public final class RateCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "CSV with the columns first,second,result, or an export.")
    Path file;

    @Mixin
    ReportOption report;

    @Override
    public Integer call() {
        Report rated = ResultsFile.rate(file, catalog().games());
        if (report.format == ReportFormat.JSON && report.chart == null) {
            ObjectNode whole = Json.MAPPER.valueToTree(rated);
            out().println(whole.retain("standings", "adversaries"));
        } else {
            out().print(report.render(rated));
        }
        return ExitCode.OK;
    }
}
