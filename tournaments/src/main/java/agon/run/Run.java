package agon.run;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.arena.Failures;
import agon.competition.Competition;
import agon.competition.FixtureSource;
import agon.definition.Definition;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.PreparedFixture;
import agon.store.Claim;
import agon.store.MatchWriter;
import agon.store.Owner;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import agon.thread.Daemons;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays a competition: its fixtures go to the arena, finished matches go to the store, and only then do the listener and
 * the competition hear of them. Every tournament, tuning, ladder and friendly match is played by a run.
 *
 * <p>A run has a thread of its own, and other threads only post to it. So nobody waits while it prepares fixtures.
 */
public final class Run {
    /** Play goes on while up to this many matches wait for the disk. */
    private static final int MAX_UNSAVED = 8192;

    /** After starting so many, the run reads its mail before it starts more. */
    private static final int PAIRINGS_AT_A_TIME = 256;

    /** How often the run looks for withdrawals, which other processes make, and for new room in the arena. */
    private static final long REVIEW_MILLIS = 250;

    private static final long GATHER_MICROS = 300;

    private final MatchWriter writer;
    private final Claim claim;
    private final FixtureSource source;
    private final Arena arena;
    private final RunListener listener;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Daemons.named("run"), new ThreadPoolExecutor.DiscardPolicy());
    private final Queue<Runnable> mailbox = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean isAwake = new AtomicBoolean();
    private final AtomicBoolean isWakeDue = new AtomicBoolean();
    private final CompletableFuture<Status> done = new CompletableFuture<>();
    private final AtomicInteger inArena = new AtomicInteger();
    private final AtomicLong played = new AtomicLong();

    /** The matches that are in the arena or on their way to the disk. */
    private final IdentityHashMap<PreparedFixture, CompletableFuture<MatchRecord>> unsettled = new IdentityHashMap<>();

    /** Waking for every match would cost more than the shortest ones do, so it waits until the arena is down to this. */
    private volatile int refillAt = -1;

    private volatile boolean isStopping;
    private volatile long planned;
    private volatile String remark = "";
    private @Nullable Throwable failure;

    /** Stores a new tournament, ready to be played. */
    public static Claim create(Store store, Definition definition, Owner owner) {
        return store.tournaments()
                .create(definition, owner, Competition.of(definition).mostMatches());
    }

    /** Works out what is left to play of a claimed tournament. The claim is given up when the run is {@link #done}. */
    public Run(Store store, Claim claim, Catalog catalog, Arena arena, RunListener listener) {
        this(store, claim, store.tournaments().get(claim.tournament()), catalog, arena, listener);
    }

    private Run(Store store, Claim claim, Tournament stored, Catalog catalog, Arena arena, RunListener listener) {
        this(store, claim, fixtures(store, stored, catalog), arena, listener);
        played.set(stored.played());
    }

    public Run(Store store, Claim claim, FixtureSource source, Arena arena, RunListener listener) {
        this.writer = store.writer();
        this.claim = claim;
        this.source = source;
        this.arena = arena;
        this.listener = listener;
        planned = source.planned();
    }

    public static FixtureSource fixtures(Store store, Tournament tournament, Catalog catalog) {
        return Competition.of(tournament.definition()).fixtures(store, tournament, catalog);
    }

    public void start() {
        var unused = thread.scheduleWithFixedDelay(() -> post(this::review), 0, REVIEW_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Abandons the matches in play, which resuming will play again, and stores those that have finished. */
    public void stop() {
        isStopping = true;
        wake();
    }

    /** Runs a task on the run's thread, where it may use the source of fixtures. Once the run is done, tasks are dropped. */
    public void post(Runnable task) {
        if (!done.isDone()) {
            mailbox.add(task);
            wake();
        }
    }

    /** {@link Status#FINISHED} or {@link Status#INTERRUPTED}, or what went wrong with the arena or the store. */
    public CompletableFuture<Status> done() {
        return done;
    }

    public long played() {
        return played.get();
    }

    public long planned() {
        return planned;
    }

    public String remark() {
        return remark;
    }

    /** A commit ends hundreds of matches at once, and waking for the first would make the two threads take turns at each. */
    private void postWithOthers(Runnable task) {
        mailbox.add(task);
        if (isWakeDue.compareAndSet(false, true)) {
            Runnable wakeLater = () -> {
                isWakeDue.set(false);
                work();
            };
            var unused = thread.schedule(wakeLater, GATHER_MICROS, TimeUnit.MICROSECONDS);
        }
    }

    private void wake() {
        if (isAwake.compareAndSet(false, true)) {
            thread.execute(this::work);
        }
    }

    private void work() {
        if (done.isDone()) {
            return;
        }
        isAwake.set(false);
        boolean isExhausted = false;
        try {
            for (int left = mailbox.size(); left > 0; left--) {
                mailbox.remove().run();
            }
            isExhausted = fillArena();
            if (isExhausted) {
                refillAt = 0;
            }
            if (isExhausted && inArena.get() == 0 && !unsettled.isEmpty()) {
                writer.hurry();
            }
        } catch (RuntimeException | Error broken) {
            fail(broken);
            wake();
        }
        if (isOver()) {
            cancel(fixture -> true);
        }
        if (unsettled.isEmpty() && (isExhausted || isOver())) {
            end(failure == null && (isExhausted || source.isDecided()));
        }
    }

    /** Starts matches while there is room, and tells whether the source has run out for good. */
    private boolean fillArena() {
        refillAt = -1;
        for (int turn = 0; !isOver() && unsettled.size() - inArena.get() < MAX_UNSAVED; turn++) {
            if (turn == PAIRINGS_AT_A_TIME) {
                wake();
                break;
            }
            int capacity = arena.capacity();
            if (inArena.get() >= capacity) {
                refillAt = capacity - 1 - capacity / 4;
                if (inArena.get() > refillAt) {
                    break;
                }
            }
            List<PreparedFixture> fixtures = source.next();
            if (fixtures.isEmpty()) {
                return !source.expectsMore();
            }
            play(fixtures);
        }
        return false;
    }

    private boolean isOver() {
        return isStopping || failure != null || source.isDecided();
    }

    private void play(List<PreparedFixture> fixtures) {
        List<Setup> setups = new ArrayList<>(fixtures.size());
        fixtures.forEach(fixture -> setups.add(fixture.setup()));
        List<CompletableFuture<MatchRecord>> matches = arena.playTogether(setups);
        inArena.addAndGet(fixtures.size());
        for (int i = 0; i < fixtures.size(); i++) {
            PreparedFixture fixture = fixtures.get(i);
            unsettled.put(fixture, matches.get(i));
            var unused = matches.get(i)
                    .thenAccept(record -> store(fixture, record))
                    .whenComplete((nothing, cause) -> {
                        if (cause != null) {
                            post(() -> unplayed(fixture, Failures.cause(cause)));
                        }
                        if (inArena.decrementAndGet() <= refillAt) {
                            wake();
                        }
                    });
        }
    }

    /** It is called on whichever thread ended the match, and the listener on the store's. Neither waits for the run's. */
    private void store(PreparedFixture fixture, MatchRecord record) {
        Result result = fixture.result(record);
        writer.save(claim.tournament(), fixture.setup(), record, result)
                .thenRun(() -> listener.stored(result))
                .whenComplete((nothing, cause) -> postWithOthers(() -> stored(fixture, result, cause)));
    }

    private void stored(PreparedFixture fixture, Result result, @Nullable Throwable cause) {
        unsettled.remove(fixture);
        if (cause != null) {
            fail(cause);
            return;
        }
        played.incrementAndGet();
        source.played(fixture, result);
    }

    private void unplayed(PreparedFixture fixture, Throwable cause) {
        unsettled.remove(fixture);
        if (!source.unplayed(fixture, cause)) {
            fail(cause);
        }
    }

    private void review() {
        if (source.review()) {
            cancel(fixture -> !source.wants(fixture));
        }
        planned = source.planned();
        remark = source.remark();
    }

    private void fail(Throwable cause) {
        failure = failure == null ? Failures.cause(cause) : failure;
    }

    private void cancel(Predicate<Fixture> isUnwanted) {
        unsettled.forEach((fixture, match) -> {
            if (isUnwanted.test(fixture.fixture())) {
                match.cancel(true);
            }
        });
    }

    private void end(boolean isFinished) {
        thread.shutdown();
        try (claim) {
            if (isFinished) {
                source.finish();
            }
        } catch (RuntimeException unwritable) {
            failure = unwritable;
        }
        if (failure == null) {
            done.complete(isFinished ? Status.FINISHED : Status.INTERRUPTED);
        } else {
            done.completeExceptionally(failure);
        }
    }
}
