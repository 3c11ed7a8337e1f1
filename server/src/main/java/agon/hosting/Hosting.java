package agon.hosting;

import agon.access.BotNames;
import agon.agent.Catalog;
import agon.arena.Arena;
import agon.competition.Competition;
import agon.competition.FixtureSource;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Format;
import agon.definition.Key;
import agon.game.Game;
import agon.game.RulesFailure;
import agon.ladder.Ladders;
import agon.lobby.Lobby;
import agon.lobby.RemoteEntries;
import agon.lobby.ServerRuns;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Version;
import agon.report.Reporter;
import agon.run.Run;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import agon.store.Account;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import agon.submission.Submission;
import agon.upload.Intake;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and resumes the server's tournaments. Its calls can be slow, so no event loop may make them. */
public final class Hosting {
    private static final Logger LOG = LoggerFactory.getLogger(Hosting.class);

    private final Store store;
    private final Catalog catalog;
    private final Lobby lobby;
    private final LocalArena local;
    private final Arena arena;
    private final Ladders ladders;
    private final Intake intake;
    private final ServerRuns runs;

    /** By the ID of the tournament. */
    private final Map<Long, HostedArena> running = new ConcurrentHashMap<>();

    /** {@code arena} plays the matches that have no remote seat. */
    public Hosting(
            Store store,
            Catalog catalog,
            Lobby lobby,
            ServerRuns runs,
            LocalArena local,
            Arena arena,
            Ladders ladders,
            Intake intake) {
        this.intake = intake;
        this.ladders = ladders;
        this.store = store;
        this.catalog = catalog;
        this.lobby = lobby;
        this.runs = runs;
        this.local = local;
        this.arena = arena;
    }

    /** A catalog that also knows by name the programs that are the games of these files, and of what will be resumed. */
    public static Catalog withItsGames(Catalog catalog, Store store, List<Draft> files) {
        Stream<Draft.Value> stored = store.tournaments().all().stream()
                .filter(Hosting::isResumable)
                .map(tournament -> new Draft.Value(tournament.definition().game(), "the database", Origin.HERE));
        List<Game> games = new ArrayList<>();
        Stream.concat(files.stream().flatMap(file -> file.get(Key.GAME).stream()), stored)
                .forEach(spec -> {
                    try {
                        if (Spec.parse(spec.text()).name().equals(RulesCommand.EXEC)) {
                            games.add(catalog.games().get(spec.text(), spec.origin()));
                        }
                    } catch (BadInput | RulesFailure broken) {
                        // Beginning or resuming its tournament will say so.
                    }
                });
        return catalog.offering(games);
    }

    /** Settles a draft, and makes sure that its entrants can play. */
    public Definition define(Draft draft) {
        List<String> registered = store.accounts().players("", Integer.MAX_VALUE).stream()
                .map(Account::name)
                .toList();
        Definition definition = new Definer(
                        catalog, registered, intake::submitted, id -> new Reporter(store, id).order())
                .define(draft.forClass(store.roster()::read));
        // This refuses a tournament of too many matches before anything is stored.
        Competition.of(definition).mostMatches();
        if (definition.format() instanceof Format.Ladder ladder && !ladder.isOpen()) {
            throw new BadInput("until is in the past, so the ladder would close at once");
        }
        check(definition, definition.entrants());
        return definition;
    }

    /** Begins a tournament or opens a ladder for the organiser, and returns its ID. */
    public long start(Draft draft) {
        return start(draft, define(draft));
    }

    /** Returns the new tournament's ID. Only one whose owner is the server is resumed after a restart. */
    public long start(Definition definition, Owner owner) {
        Claim claim = store.fingerprints().check(Run.create(store, definition, owner), catalog);
        store.versions().markBroken(claim.tournament());
        leaveOutBroken(claim);
        LOG.info("Tournament {} began: {}", claim.tournament(), BadInput.quote(definition.name()));
        host(claim);
        return claim.tournament();
    }

    /**
     * Carries on with what an earlier server left, and begins these tournaments unless it did. A mistake in any of them
     * is found before anything is stored. Returns their IDs.
     */
    public List<Long> serve(List<Draft> files) {
        ServedFiles served = new ServedFiles(store, this::define);
        Map<Draft, Definition> fresh = new HashMap<>();
        files.stream().filter(file -> served.find(file).isEmpty()).forEach(file -> fresh.put(file, define(file)));
        resumeAll(files.stream().flatMap(file -> served.find(file).stream()).toList(), fresh.values());
        for (Draft file : files) {
            if (fresh.containsKey(file) && served.find(file).isEmpty()) {
                served.add(file, start(file, fresh.get(file)));
            }
        }
        return files.stream().flatMap(file -> served.find(file).stream()).toList();
    }

    /** How many tournaments are being played, ladders apart. */
    public int running() {
        return running.size();
    }

    /** Whom a tournament is waiting for. One that isn't hosted here waits for nobody. */
    public List<AwaitedBot> awaited(long tournament) {
        HostedArena hosted = running.get(tournament);
        return hosted == null ? List.of() : hosted.awaited();
    }

    private long start(Draft draft, Definition definition) {
        return isLadder(definition) ? ladders.open(definition, draft, Owner.SERVER) : start(definition, Owner.SERVER);
    }

    /** A served ladder takes the place of the organiser's others for its game, which wait for a start without it. */
    private void resumeAll(List<Long> served, Collection<Definition> fresh) {
        List<Tournament> stored = store.tournaments().all();
        Stream<Definition> continued = stored.stream()
                .filter(tournament -> served.contains(tournament.id()) && tournament.status() != Status.FINISHED)
                .map(Tournament::definition);
        Set<String> taken = Stream.concat(continued, fresh.stream())
                .filter(Hosting::isLadder)
                .map(Definition::game)
                .collect(Collectors.toSet());
        for (Tournament tournament : stored) {
            Definition definition = tournament.definition();
            boolean isDisplaced =
                    isLadder(definition) && tournament.owner() != Owner.AUTOMATIC && taken.contains(definition.game());
            if (served.contains(tournament.id()) || !isDisplaced) {
                resume(tournament);
            }
        }
    }

    private static boolean isLadder(Definition definition) {
        return definition.format().takesNewcomers();
    }

    private static boolean isResumable(Tournament tournament) {
        return tournament.status() == Status.INTERRUPTED
                && (isLadder(tournament.definition()) || tournament.owner() == Owner.SERVER);
    }

    /** One that can't go on is left for a later start. */
    private void resume(Tournament tournament) {
        boolean isLadder = isLadder(tournament.definition());
        if (!isResumable(tournament)) {
            return;
        }
        try {
            store.tournaments().restoreSubmissions(tournament);
            check(tournament.definition(), tournament.remaining());
            Claim claim = store.fingerprints().check(store.tournaments().claim(tournament.id()), catalog);
            LOG.info(
                    "{} {} resumed after {} matches",
                    isLadder ? "Ladder" : "Tournament",
                    tournament.id(),
                    tournament.played());
            if (isLadder) {
                ladders.host(claim);
            } else {
                leaveOutBroken(claim);
                host(claim);
            }
        } catch (BadInput | RulesFailure mistake) {
            LOG.error("Tournament {} can't be resumed: {}", tournament.id(), mistake.getMessage());
        }
    }

    private void check(Definition definition, List<Entrant> entrants) {
        Game game = catalog.game(definition.game());
        Set<String> bots = new HashSet<>();
        for (Entrant entrant : entrants) {
            Version version = entrant.version();
            if (entrant.kind() == Entrant.Kind.REMOTE) {
                checkRemote(entrant, bots);
            } else if (version != null && version.id() != 0) {
                // It was tested when it was handed in. If it has broken since, it forfeits, and stops nobody else.
                Submission.of(entrant.spec()).orElseThrow().sandbox().require();
            } else if (!mayBeLeftOut(definition, entrant)) {
                local.check(game, entrant);
            }
        }
    }

    /** Adds the bot's key to those that are entered. */
    private void checkRemote(Entrant entrant, Set<String> entered) {
        BotNames.checked(entrant.spec().argument());
        if (catalog.agentTypes().names().contains(RemoteEntries.key(entrant))) {
            throw new BadInput("no bot can fill " + entrant.spec() + ": that is one of the server's own agents");
        } else if (!entered.add(RemoteEntries.key(entrant))) {
            throw new BadInput(BadInput.quote(entrant.spec().toString()) + " is entered twice");
        }
    }

    /** A student's mistake must not stop a server, as the organiser's does. */
    private static boolean mayBeLeftOut(Definition definition, Entrant entrant) {
        return definition.receipts().containsKey(entrant.name()) && !definition.isReference(entrant);
    }

    private void leaveOutBroken(Claim claim) {
        Tournament tournament = store.tournaments().get(claim.tournament());
        Definition definition = tournament.definition();
        List<Entrant> submissions = tournament.remaining().stream()
                .filter(entrant -> mayBeLeftOut(definition, entrant))
                .toList();
        try {
            Map<Entrant, BadInput> broken = local.broken(catalog.game(definition.game()), submissions);
            broken.keySet()
                    .forEach(entrant -> LOG.warn("{} is broken, and is left out", BadInput.quote(entrant.name())));
            store.tournaments().markBroken(tournament.id(), broken);
        } catch (RuntimeException noSandbox) {
            claim.close();
            throw noSandbox;
        }
    }

    private void host(Claim claim) {
        Tournament tournament = store.tournaments().get(claim.tournament());
        FixtureSource fixtures = Run.fixtures(store, tournament, catalog);
        HostedArena hosted = new HostedArena(store, tournament, lobby, arena);
        running.put(tournament.id(), hosted);
        var unused = runs.start(claim, fixtures, hosted)
                .done()
                .whenComplete((status, failure) -> running.remove(tournament.id()));
    }
}
