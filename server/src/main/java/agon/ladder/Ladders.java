package agon.ladder;

import agon.agent.Catalog;
import agon.competition.LadderFixtures;
import agon.definition.Budgets;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.game.Game;
import agon.live.Reports;
import agon.lobby.Lobby;
import agon.lobby.OnDemandArena;
import agon.lobby.Pairing;
import agon.lobby.ServerRuns;
import agon.local.LocalArena;
import agon.report.Report;
import agon.run.Run;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Store;
import agon.store.Tournament;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's ladders. Its calls can be slow, so no event loop may make them. */
public final class Ladders {
    /** Each variant of a game that a bot seeks gets a ladder, and there is no end of variants. */
    static final int MOST_AUTOMATIC = 64;

    private static final Logger LOG = LoggerFactory.getLogger(Ladders.class);

    private final Store store;
    private final Catalog catalog;
    private final Lobby lobby;
    private final ServerRuns runs;
    private final LocalArena arena;
    private final Reports reports;
    private final Executor background;

    /** Any bot can open a ladder, so the matches among the agents of all ladders get one share of the cores. */
    private final Executor agentsShare;

    private final List<Ladder> ladders = new CopyOnWriteArrayList<>();
    private final List<LadderVersions> takingCode = new CopyOnWriteArrayList<>();
    private final AtomicInteger borrowedCores = new AtomicInteger();

    /** @param background where the ladders ask for their reports */
    public Ladders(
            Store store,
            Catalog catalog,
            Lobby lobby,
            ServerRuns runs,
            LocalArena arena,
            Reports reports,
            Executor background) {
        this.store = store;
        this.catalog = catalog;
        this.lobby = lobby;
        this.runs = runs;
        this.arena = arena;
        this.reports = reports;
        this.background = background;
        agentsShare = arena.newShare();
    }

    /** The game's ladder: the latest that an organiser has opened, or else one of the bundled agents. */
    public Pairing of(Game game) {
        return find(game).orElseGet(() -> automatic(game));
    }

    /** The open ladders that take uploads or read a folder, newest first. */
    public List<LadderVersions> takingCode() {
        return takingCode.stream().filter(LadderVersions::isOpen).toList();
    }

    /** Does some work while the ladders' submissions leave a core free for it. */
    public void borrowCore(Runnable work) {
        borrowedCores.incrementAndGet();
        try {
            work.run();
        } finally {
            // The lobby hears first of any version that the work has entered, whose first match then gets the core.
            lobby.execute(borrowedCores::decrementAndGet);
        }
    }

    /** Opens the ladder that a draft was settled into, and returns its ID. */
    public long open(Definition definition, Draft draft, Owner owner) {
        Claim claim = Run.create(store, definition, owner);
        LadderTerms.of(definition, draft).save(store, claim.tournament());
        store.fingerprints().check(claim, catalog);
        LOG.info("Ladder {} opened for {}", claim.tournament(), definition.game());
        host(claim);
        return claim.tournament();
    }

    /** Opens a stored ladder to bots, and starts its run. */
    public void host(Claim claim) {
        Tournament stored = store.tournaments().get(claim.tournament());
        LadderFixtures fixtures = (LadderFixtures) Run.fixtures(store, stored, catalog);
        LadderTerms terms = LadderTerms.load(store, stored.id());
        Budgets budgets = terms.budgets(catalog.game(stored.definition().game()), catalog);
        LadderMembers members = new LadderMembers(store, lobby, stored, budgets, terms, fixtures::isWithdrawn);
        LatestRatings ratings = new LatestRatings(stored, reports, background);
        OnDemandArena matches = new OnDemandArena(lobby.liveMatches(), stored.id(), agentsShare);
        Run run = runs.start(claim, fixtures, matches);
        SubmissionQueue submissions =
                new SubmissionQueue(arena.concurrency(), borrowedCores::get, fixtures::isCalibrating);
        Ladder ladder = new Ladder(stored, fixtures, matches, run, lobby, members, ratings, submissions);
        lobby.add(ladder);
        ladders.add(ladder);
        LadderVersions versions = new LadderVersions(store, lobby, ladder, terms, budgets);
        if (versions.keys().takesCode()) {
            takingCode.add(0, versions);
            versions.resume(reports.get(stored.id()).map(Report::standings).orElse(List.of()));
        }
        var unused = run.done().whenComplete((status, failure) -> {
            lobby.remove(ladder);
            ladders.remove(ladder);
            takingCode.remove(versions);
        });
    }

    private Optional<Ladder> find(Game game) {
        String spec = game.spec().toString();
        return ladders.stream()
                .filter(ladder ->
                        ladder.isOpen() && ladder.stored.definition().game().equals(spec))
                .max(Comparator.<Ladder, Boolean>comparing(ladder -> ladder.stored.owner() != Owner.AUTOMATIC)
                        .thenComparing(ladder -> ladder.stored.id()));
    }

    private synchronized Ladder automatic(Game game) {
        if (find(game).isEmpty()) {
            if (ladders.stream()
                            .filter(ladder -> ladder.stored.owner() == Owner.AUTOMATIC)
                            .count()
                    >= MOST_AUTOMATIC) {
                throw new BadInput("this server has its limit of " + MOST_AUTOMATIC + " ladders, and none is for "
                        + game.spec().withoutPaths() + ". Seek an opponent by name");
            }
            Draft draft = new Draft().set(Key.GAME, game.spec().toString()).set(Key.SCHEDULE, "ladder");
            Definition definition = new Definer(catalog).define(draft);
            definition.entrants().forEach(agent -> arena.check(game, agent));
            open(definition, draft, Owner.AUTOMATIC);
        }
        return find(game).orElseThrow();
    }
}
