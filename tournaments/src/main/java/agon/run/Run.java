package agon.run;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.arena.Failures;
import agon.definition.Definition;
import agon.definition.ScheduleKind;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.Schedule;
import agon.schedule.Setups;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import agon.tuning.Tuner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays a claimed tournament: fixtures go to the arena, finished matches to the store, and stored results back to the
 * schedule. It has no thread. Whichever thread brings news also starts the next matches, which saves two hand-offs a
 * match.
 */
public final class Run {
    /** Play goes on while up to this many matches wait for the disk. */
    private static final int MAX_UNSAVED = 8192;

    /** How often the run looks for withdrawals, which other processes make, and for new room in the arena. */
    private static final long LOOK_MILLIS = 250;

    private final Store store;
    private final Claim claim;
    private final Arena arena;
    private final RunListener listener;
    private final Tournament tournament;
    private final Schedule schedule;
    private final Setups setups;
    private final Backlog backlog;
    private final Map<Fixture, CompletableFuture<MatchRecord>> playing = new HashMap<>();
    private final CompletableFuture<Status> done = new CompletableFuture<>();
    private int unsaved;
    private long played;
    private boolean isAdvancing;
    private boolean isStopping;
    private @Nullable Throwable failure;

    /** Stores a new tournament, ready to be played. */
    public static Claim create(Store store, Definition definition, Owner owner) {
        return store.tournaments()
                .create(definition, owner, Schedule.of(definition).most());
    }

    /** Works out what is left to play. The claim is given up when the run is {@link #done}. */
    public Run(Store store, Claim claim, Catalog catalog, Arena arena, RunListener listener) {
        this.store = store;
        this.claim = claim;
        this.arena = arena;
        this.listener = listener;
        tournament = store.tournaments().get(claim.tournament());
        schedule = tournament.definition().schedule() == ScheduleKind.TUNING
                ? new Tuner(store, tournament, catalog)
                : Schedule.of(tournament.definition());
        setups = new Setups(
                tournament.definition(), catalog.game(tournament.definition().game()));
        backlog = new Backlog(tournament, schedule, store.matches());
        played = tournament.played();
    }

    public void start() {
        look();
    }

    /** Abandons the matches in play, which resuming will play again, and stores those that have finished. */
    public synchronized void stop() {
        isStopping = true;
        advance();
    }

    /** {@link Status#FINISHED} or {@link Status#INTERRUPTED}, or what went wrong with the arena or the store. */
    public CompletableFuture<Status> done() {
        return done;
    }

    public synchronized long played() {
        return played;
    }

    public synchronized long planned() {
        return schedule.planned();
    }

    public synchronized String remark() {
        return schedule.remark();
    }

    private synchronized void look() {
        if (done.isDone()) {
            return;
        }
        try {
            Set<Integer> departed =
                    store.tournaments().departures(tournament.id()).keySet();
            if (backlog.refresh(departed)) {
                cancel(backlog::isForfeit);
            }
            advance();
        } catch (RuntimeException unreadable) {
            fail(unreadable);
        }
        CompletableFuture.delayedExecutor(LOOK_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(this::look);
    }

    /** Futures can complete within the calls made here, and call back. The loop then takes up what they leave. */
    private void advance() {
        if (isAdvancing || done.isDone()) {
            return;
        }
        isAdvancing = true;
        boolean isIdle = false;
        try {
            while (!isIdle && !isOver() && hasRoom()) {
                isIdle = !launch(backlog.next());
            }
        } catch (RuntimeException broken) {
            failure = broken;
        }
        if (isOver()) {
            cancel(fixture -> true);
        }
        isAdvancing = false;
        if (playing.isEmpty() && unsaved == 0 && (isIdle || isOver())) {
            end(failure == null && (isIdle || schedule.isDecided()));
        }
    }

    private boolean isOver() {
        return isStopping || failure != null || schedule.isDecided();
    }

    private boolean hasRoom() {
        return playing.size() < arena.capacity() && unsaved < MAX_UNSAVED && !backlog.hasPutBack();
    }

    private boolean launch(List<Fixture> fixtures) {
        if (fixtures.isEmpty()) {
            return false;
        }
        List<Setup> prepared = fixtures.stream().map(this::setup).toList();
        int opening = setups.openingNumber(fixtures.get(0).round());
        List<CompletableFuture<MatchRecord>> matches = arena.playTogether(prepared);
        for (int i = 0; i < fixtures.size(); i++) {
            Fixture fixture = fixtures.get(i);
            Setup setup = prepared.get(i);
            playing.put(fixture, matches.get(i));
            CompletionStage<MatchRecord> match = matches.get(i);
            match.thenAccept(record -> save(fixture, setup, record, opening))
                    .exceptionally(cause -> unplayed(fixture, cause));
        }
        return true;
    }

    private Setup setup(Fixture fixture) {
        List<Entrant> seats = schedule.seats(fixture, tournament.definition().entrants());
        return setups.of(tournament.firstMatch() + fixture.number(), fixture, seats);
    }

    private void save(Fixture fixture, Setup setup, MatchRecord record, int opening) {
        Result result = Result.of(setup, record, fixture.round(), opening, fixture.players());
        CompletionStage<Void> commit = store.writer().save(tournament.id(), setup, record, result);
        synchronized (this) {
            playing.remove(fixture);
            unsaved++;
            advance();
        }
        commit.thenRun(() -> listener.stored(result)).whenComplete((nothing, cause) -> saved(fixture, result, cause));
    }

    private synchronized void saved(Fixture fixture, Result result, @Nullable Throwable cause) {
        unsaved--;
        if (cause != null) {
            fail(cause);
            return;
        }
        played++;
        schedule.played(fixture, result);
        advance();
    }

    private synchronized @Nullable Void unplayed(Fixture fixture, Throwable cause) {
        playing.remove(fixture);
        if (Failures.cause(cause) instanceof CancellationException) {
            backlog.putBack(fixture);
        } else {
            fail(cause);
        }
        return null;
    }

    private void fail(Throwable cause) {
        failure = failure == null ? Failures.cause(cause) : failure;
        advance();
    }

    private void cancel(Predicate<Fixture> unwanted) {
        Map.copyOf(playing).forEach((fixture, match) -> {
            if (unwanted.test(fixture)) {
                match.cancel(true);
            }
        });
    }

    private void end(boolean isFinished) {
        try (claim) {
            if (isFinished) {
                long first = tournament.firstMatch();
                store.tournaments().finish(tournament.id(), first + schedule.cutoff(), first + schedule.most());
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
