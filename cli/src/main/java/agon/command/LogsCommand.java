package agon.command;

import agon.match.LogEntry;
import agon.spec.Names;
import agon.store.Logs;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.terminal.Commentary;
import agon.text.Plain;
import com.google.auto.service.AutoService;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon logs}. */
@AutoService(Subcommand.class)
@Command(name = "logs", description = "Shows what each bot wrote to stderr or as info.text in a match, move by move.")
public final class LogsCommand extends Subcommand {
    @Parameters(paramLabel = "MATCH", description = "The match's number, as 'agon export' gives it.")
    long id;

    @Option(names = "--player", paramLabel = "NAME", description = "Only what this player wrote.")
    @Nullable
    String player;

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        try (Store store = database.openExisting()) {
            StoredMatch match = database.match(store, id);
            if (player != null && !match.players().contains(player)) {
                throw Names.unknown("player", player, match.players());
            }
            List<LogEntry> log = store.logs().of(id).stream()
                    .filter(entry ->
                            player == null || match.players().get(entry.seat()).equals(player))
                    .toList();
            if (log.isEmpty()) {
                err().println("Match " + id
                        + " has no log. Nothing was written, or later matches have displaced it: each entrant keeps "
                        + (Logs.QUOTA >> 20) + " MiB in a tournament.");
            }
            if (format.isJson() || !log.isEmpty()) {
                format.print(out(), log, () -> text(match, log));
            }
            return ExitCode.OK;
        }
    }

    private static String text(StoredMatch match, List<LogEntry> log) {
        StringBuilder text = new StringBuilder();
        for (LogEntry entry : log) {
            boolean isOwnMove = entry.ply() < match.plies().size()
                    && match.plies().get(entry.ply()).seat() == entry.seat();
            String heading = match.players().get(entry.seat());
            if (isOwnMove) {
                heading = "move " + (entry.ply() + 1) + " (" + heading + "): "
                        + match.plies().get(entry.ply()).move();
            } else {
                heading = "after " + entry.ply() + " moves (" + heading + ")";
            }
            text.append(Plain.line(heading)).append('\n');
            entry.text()
                    .lines()
                    .forEach(line ->
                            text.append("  ").append(Commentary.plain(line)).append('\n'));
        }
        return text.toString();
    }
}
