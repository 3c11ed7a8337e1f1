package agon.command;

import agon.command.ArenaOptions.Venue;
import agon.definition.Definition;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import com.google.auto.service.AutoService;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon resume}. */
@AutoService(Subcommand.class)
@Command(name = "resume", description = "Finishes an interrupted tournament by playing the matches that it lacks.")
public final class ResumeCommand extends PlayingCommand {
    @Parameters(arity = "0..1", paramLabel = "ID", description = "The tournament (default: the latest).")
    @Nullable
    Long id;

    @Option(names = "--concurrency", paramLabel = "N", description = "How many local players may think at once.")
    @Nullable
    Integer concurrency;

    @Option(
            names = "--accept-changes",
            description = "Goes on even if an entrant has changed, and says so in the report.")
    boolean acceptsChanges;

    @Override
    public Integer call() throws InterruptedException {
        try (Store store = database.openExisting();
                Claim claim = store.tournaments()
                        .claim(DatabaseOption.choose(store, id).id())) {
            Tournament tournament = store.tournaments().get(claim.tournament());
            if (tournament.status() == Status.FINISHED) {
                err().println("Tournament " + tournament.id() + " is already finished.");
                print(store, tournament.id());
                return ExitCode.OK;
            }
            Definition definition = tournament.definition();
            if (definition.needsServer()) {
                throw noServer("Use: agon serve");
            }
            try (Venue venue = arenas.open(catalog(), cores(definition.concurrency()), err())) {
                broken(venue, catalog().game(definition.game()), tournament.remaining())
                        .forEach((entrant, reason) -> {
                            throw new BadInput(
                                    reason.getMessage() + "\nMend it, or leave it out with 'agon withdraw'.", reason);
                        });
                store.fingerprints().acceptChanges(acceptsChanges);
                store.fingerprints().check(claim, catalog());
                err().println("Resuming tournament " + tournament.id() + " after " + tournament.played() + " matches.");
                return play(store, claim, venue);
            }
        }
    }

    /** A run that left all play to workers uses this machine's cores when it is resumed without any. */
    private OptionalInt cores(OptionalInt stored) {
        if (concurrency != null) {
            return OptionalInt.of(concurrency);
        }
        return arenas.isAlone() && stored.equals(OptionalInt.of(0)) ? OptionalInt.empty() : stored;
    }
}
