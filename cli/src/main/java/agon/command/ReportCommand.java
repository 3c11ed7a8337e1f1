package agon.command;

import agon.store.Store;
import com.google.auto.service.AutoService;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon report}. */
@AutoService(Subcommand.class)
@Command(name = "report", description = "Prints the leaderboard and crosstable of a tournament or ladder.")
public final class ReportCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "ID", description = "The tournament (default: the latest).")
    @Nullable
    Long id;

    @Mixin
    DatabaseOption database;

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
        try (Store store = database.openExisting()) {
            out().print(report.render(store, DatabaseOption.choose(store, id).id(), anchor));
            return ExitCode.OK;
        }
    }
}
