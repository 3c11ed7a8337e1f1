package agon.command;

import agon.command.ArenaOptions.Venue;
import agon.competition.Competition;
import agon.definition.Definition;
import agon.definition.Format;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code resume} and {@code extend} share: check that nobody has changed, and play the matches that are missing. */
abstract class ContinuingCommand extends PlayingCommand {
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

    @Mixin
    SkipBrokenOption skipBroken;

    @Mixin
    GateOption gate;

    /** What the tournament is to be once it is finished. */
    abstract Definition wanted(Definition stored, Store store);

    @Override
    public Integer call() throws InterruptedException {
        try (Store store = database.openExisting();
                Claim claim = store.tournaments()
                        .claim(DatabaseOption.choose(store, id).id())) {
            Tournament tournament = store.tournaments().get(claim.tournament());
            Definition definition = wanted(tournament.definition(), store);
            boolean isExtended = definition.earlier().size()
                    > tournament.definition().earlier().size();
            gate.check(definition.format() instanceof Format.Sprt);
            if (tournament.status() == Status.FINISHED && !isExtended) {
                err().println("Tournament " + tournament.id() + " is already finished.");
                print(store, tournament.id());
                return gate.status(ExitCode.OK, store, tournament.id());
            }
            if (definition.needsServer() && isExtended) {
                throw new BadInput(
                        "a tournament with remote bots can't be extended, since a server has shown them its openings. Begin a new one, with the same anchor to keep the scale");
            } else if (definition.needsServer()) {
                throw noServer("Use: agon serve");
            }
            try (Venue venue = arenas.open(catalog(), cores(definition.concurrency()), err())) {
                store.tournaments().restoreSubmissions(tournament);
                List<Entrant> playing = new ArrayList<>(tournament.remaining());
                playing.addAll(definition
                        .entrants()
                        .subList(
                                tournament.definition().entrants().size(),
                                definition.entrants().size()));
                Map<Entrant, BadInput> broken =
                        skipBroken.check(venue.local(), catalog().game(definition.game()), definition, playing, err());
                store.fingerprints().acceptChanges(acceptsChanges);
                store.fingerprints().check(claim, catalog());
                if (isExtended) {
                    store.tournaments()
                            .extend(
                                    tournament,
                                    definition,
                                    Competition.of(definition).mostMatches());
                    store.fingerprints().check(claim, catalog());
                }
                store.tournaments().markBroken(tournament.id(), broken);
                err().println((isExtended ? "Extending" : "Resuming") + " tournament " + tournament.id() + " after "
                        + tournament.played() + " matches.");
                return gate.status(play(store, claim, venue), store, tournament.id());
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
