package agon.local;

import agon.agent.AgentFactory;
import agon.agent.Catalog;
import agon.arena.Arena;
import agon.clock.Timekeeper;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.local.AgentPlayer.Role;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Referee;
import agon.match.Setup;
import agon.match.Transcript;
import agon.process.Programs;
import agon.spec.BadInput;
import agon.submission.Submission;
import agon.thread.Daemons;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Plays matches of this machine's agents and programs, among themselves or with guests such as remote bots. */
public final class LocalArena implements Arena {
    /** The shortest matches take microseconds, and a core should not run dry while their results are collected. */
    private static final int QUEUED_PER_CORE = 128;

    /** Checking a program is mostly waiting, and a silent one takes 20 s, so a class's are checked side by side. */
    private static final int CHECKS_AT_ONCE = 8;

    private final int concurrency;
    private final AgentPlayer.Home home;
    private final Programs programs;
    private final Admission admission;
    private final Executor ownShare;
    private final ThreadPoolExecutor rulesThreads;
    private final Set<Referee> unfinished = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    /** @param concurrency how many local players may think at once */
    public LocalArena(Catalog catalog, int concurrency) {
        this(catalog, concurrency, Timekeeper.system());
    }

    LocalArena(Catalog catalog, int concurrency, Timekeeper time) {
        this.concurrency = concurrency;
        home = new AgentPlayer.Home(new AgentPool(catalog, concurrency), new Cores(concurrency), time);
        programs = new Programs(time, concurrency, Submission::launch);
        admission = new Admission(concurrency);
        ownShare = newShare();
        rulesThreads = new ThreadPoolExecutor(
                concurrency + 1,
                concurrency + 1,
                1,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Daemons.named("rules"));
        rulesThreads.allowCoreThreadTimeOut(true);
    }

    /**
     * Prepares an agent, or starts a program and keeps it for play. Several threads may check at once.
     *
     * @throws BadInput with the reason why it can't play, and a program's stderr
     */
    public void check(Game game, Entrant entrant) {
        if (entrant.kind() == Entrant.Kind.AGENT) {
            home.pool().factory(game, entrant);
        } else if (entrant.kind() == Entrant.Kind.PROGRAM) {
            programs.check(entrant);
        }
    }

    /** How many local players may think at once. */
    public int concurrency() {
        return concurrency;
    }

    /**
     * Checks these entrants side by side, and returns those that can't play, each with the reason.
     *
     * @throws BadInput if they need a sandbox and none works here, which is no fault of theirs
     */
    public Map<Entrant, BadInput> broken(Game game, List<Entrant> entrants) {
        entrants.forEach(entrant ->
                Submission.of(entrant.spec()).ifPresent(code -> code.sandbox().require()));
        ExecutorService checkers = Executors.newFixedThreadPool(CHECKS_AT_ONCE, Daemons.named("check"));
        try {
            Map<Entrant, CompletableFuture<Void>> checks = new LinkedHashMap<>();
            entrants.forEach(entrant ->
                    checks.put(entrant, CompletableFuture.runAsync(() -> check(game, entrant), checkers)));
            Map<Entrant, BadInput> broken = new LinkedHashMap<>();
            checks.forEach((entrant, check) -> {
                try {
                    check.join();
                } catch (CompletionException failure) {
                    if (!(failure.getCause() instanceof BadInput reason)) {
                        throw failure;
                    }
                    broken.put(entrant, reason);
                }
            });
            return broken;
        } finally {
            checkers.shutdown();
        }
    }

    /** A claim on the agents' cores, for {@link #host}. Shares that have work waiting get equal time. */
    public Executor newShare() {
        return home.cores().newShare();
    }

    @Override
    public CompletableFuture<MatchRecord> play(Setup setup) {
        return host(setup, Map.of(), ownShare, new Transcript(), true);
    }

    /**
     * As {@link #play}, with players that the caller brings. Guests think elsewhere, so a match that has any starts
     * at once, and its agents and programs queue for a core move by move.
     *
     * @param guests by seat; each is told of the end of the match, or that it was abandoned, whatever happens
     * @param share from {@link #newShare}: whose time the match's agents use
     * @param transcript an empty one, in which the caller can follow the match
     * @param forbidsRelaying if so, the match waits while one of its players plays the same opening from another seat
     */
    public CompletableFuture<MatchRecord> host(
            Setup setup,
            Map<Integer, ? extends Player> guests,
            Executor share,
            Transcript transcript,
            boolean forbidsRelaying) {
        Referee referee;
        int cores;
        List<RelayGuard.Seating> seatings;
        try {
            List<Player> players = new ArrayList<>(setup.seats().size());
            cores = seat(setup, guests, share, players);
            Executor handler = setup.game() instanceof ExternalRules ? this::whereRulesMayWait : Runnable::run;
            referee = new Referee(setup, players, transcript, home.time(), handler);
            seatings = forbidsRelaying ? RelayGuard.seatings(setup) : List.of();
        } catch (RuntimeException unplayable) {
            guests.values().forEach(Player::abandon);
            return CompletableFuture.failedFuture(unplayable);
        }
        CompletableFuture<MatchRecord> result = referee.result();
        unfinished.add(referee);
        var unused = result.whenComplete((record, failure) -> unfinished.remove(referee));
        if (closed) {
            result.cancel(false);
        } else {
            List<String> programNames = new ArrayList<>();
            for (Entrant entrant : setup.seats()) {
                if (entrant.kind() == Entrant.Kind.PROGRAM) {
                    programNames.add(entrant.name());
                }
            }
            admission.enter(new Admission.Entry(
                    referee,
                    // An agent with more threads than there are cores runs alone.
                    Math.min(cores, concurrency),
                    programNames,
                    seatings,
                    share,
                    programNames.size() == setup.seats().size()));
        }
        return result;
    }

    /** An agent or program for a match that is refereed elsewhere. The caller must end or abandon it. */
    public Player player(Game game, Entrant entrant) {
        return entrant.kind() == Entrant.Kind.PROGRAM
                ? programs.player(entrant)
                : new AgentPlayer(home, home.pool().factory(game, entrant), ownShare, Role.VISITOR);
    }

    @Override
    public int capacity() {
        return QUEUED_PER_CORE * concurrency;
    }

    @Override
    public void close() {
        closed = true;
        unfinished.forEach(referee -> referee.result().cancel(false));
        home.cores().close();
        programs.close();
    }

    /** A thread that reads bots' replies or keeps their time must not wait for external rules. An agent's core may. */
    private void whereRulesMayWait(Runnable refereeing) {
        if (Cores.isOneCalling()) {
            refereeing.run();
        } else {
            rulesThreads.execute(refereeing);
        }
    }

    /** Adds a player for each seat, and returns how many cores the match must have to itself. */
    private int seat(Setup setup, Map<Integer, ? extends Player> guests, Executor share, List<Player> players) {
        int cores = 1;
        for (Entrant entrant : setup.seats()) {
            Player guest = guests.get(players.size());
            if (guest != null) {
                players.add(guest);
            } else if (entrant.kind() == Entrant.Kind.AGENT) {
                AgentFactory factory = home.pool().factory(setup.game(), entrant);
                // Handing a random move to another thread would cost more than making it.
                boolean instant = !guests.isEmpty() && factory.spec().name().equals("random");
                Role role = guests.isEmpty() ? Role.LOCAL : Role.HOST;
                players.add(new AgentPlayer(home, factory, instant ? Runnable::run : share, role));
                cores = Math.max(cores, factory.threads());
            } else if (entrant.kind() == Entrant.Kind.PROGRAM) {
                Player program = programs.player(entrant);
                players.add(guests.isEmpty() ? program : new CoreSharingPlayer(program, share));
            } else {
                throw new BadInput(BadInput.quote(entrant.spec().toString()) + " can't play here");
            }
        }
        return guests.isEmpty() ? cores : 0;
    }
}
