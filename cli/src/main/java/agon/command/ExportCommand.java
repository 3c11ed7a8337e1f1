package agon.command;

import agon.exchange.ExportLine;
import agon.report.Audience;
import agon.spec.Names;
import agon.store.Store;
import agon.store.Tournament;
import com.google.auto.service.AutoService;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon export}. */
@AutoService(Subcommand.class)
@Command(name = "export", description = "Prints every match of a tournament or ladder as JSON Lines.")
public final class ExportCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "ID", description = "The tournament (default: the latest).")
    @Nullable
    Long id;

    @Option(names = "--details", description = "Adds each move's time, depth, nodes and value.")
    boolean withDetails;

    @Option(names = "--player", paramLabel = "NAME", description = "Only the matches of this entrant.")
    @Nullable
    String player;

    @Mixin
    DatabaseOption database;

    /** Every command that prints a result accepts this option, though an export is always JSON. */
    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        ExportLine line = new ExportLine(Audience.ORGANISER, withDetails);
        PrintWriter out = out();
        try (Store store = database.openExisting()) {
            Tournament tournament = DatabaseOption.choose(store, id);
            if (player != null && !tournament.numbers().containsKey(player)) {
                throw Names.unknown("player", player, tournament.numbers().keySet());
            }
            store.matches()
                    .each(
                            tournament.id(),
                            match -> {
                                if (player == null || match.players().contains(player)) {
                                    out.println(line.of(match));
                                }
                            },
                            out::checkError);
            return ExitCode.OK;
        }
    }
}
