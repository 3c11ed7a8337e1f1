package agon.command;

import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import com.google.auto.service.AutoService;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon delete}. */
@AutoService(Subcommand.class)
@Command(name = "delete", description = "Removes a finished tournament with its matches, and frees its space.")
public final class DeleteCommand extends Subcommand {
    private record Deleted(long id, long matches) {}

    @Parameters(paramLabel = "ID", description = "The tournament.")
    long id;

    @Option(names = "--unfinished", description = "Removes it even if it is interrupted and could be resumed.")
    boolean takesUnfinished;

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        try (Store store = database.openExisting()) {
            Tournament tournament = store.tournaments().get(id);
            if (tournament.status() == Status.FINISHED) {
                store.tournaments().delete(id);
            } else if (tournament.status() == Status.INTERRUPTED && !takesUnfinished) {
                throw new BadInput("tournament " + id + " is not finished. Resume it, or add --unfinished");
            } else {
                try (Claim claim = store.tournaments().claim(id)) {
                    store.tournaments().delete(claim.tournament());
                }
            }
            long matches = tournament.played();
            format.print(
                    out(),
                    new Deleted(id, matches),
                    () -> "Deleted tournament " + id + " and its " + matches + " matches.");
            return ExitCode.OK;
        }
    }
}
