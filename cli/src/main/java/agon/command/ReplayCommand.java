package agon.command;

import agon.exchange.ExportLine;
import agon.report.Audience;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.terminal.Commentary;
import com.google.auto.service.AutoService;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon replay}. */
@AutoService(Subcommand.class)
@Command(name = "replay", description = "Shows a stored match move by move, with each player's time, search and log.")
public final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "MATCH", description = "The match's number, as 'agon export' gives it.")
    long id;

    @Option(
            names = "--last",
            converter = Converters.Count.class,
            paramLabel = "N",
            description = "Shows only the last N moves.")
    long last = Long.MAX_VALUE;

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        try (Store store = database.openExisting()) {
            StoredMatch match = database.match(store, id);
            if (format.isJson()) {
                out().println(new ExportLine(Audience.ORGANISER, true).of(match));
                return ExitCode.OK;
            }
            History history = History.of(match, catalog());
            int skipped = (int) Math.max(0, match.plies().size() - last);
            Commentary commentary = new Commentary(history.game(), match.position(), match.players(), skipped, out());
            store.logs().of(id).forEach(commentary::logged);
            history.tell(commentary);
            commentary.ended(match.scores());
            return ExitCode.OK;
        }
    }
}
