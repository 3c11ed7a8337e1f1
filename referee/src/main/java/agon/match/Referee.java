package agon.match;

import agon.clock.Timekeeper;
import agon.game.ExternalRules;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Drives a {@link Match}: takes events from the players, and carries its steps back to them.
 *
 * <p>It has no thread. Whoever posts an event handles it, and any that arrive meanwhile, so a bot's reply is refereed
 * on the thread that read it, and no thread ever waits for another. Only {@link ExternalRules} can keep a thread waiting,
 * and for them an executor takes the events over.
 */
public final class Referee {
    private final Setup setup;
    private final List<Player> players;
    private final Transcript transcript;
    private final Timekeeper time;
    private final Executor handler;
    private final CompletableFuture<MatchRecord> result = new CompletableFuture<>();
    private final Queue<Event> mailbox = new ArrayDeque<>(2);
    private @Nullable Match match;
    private boolean busy;
    private boolean playersDismissed;
    private long pausedAtStart;

    public Referee(Setup setup, List<Player> players, Transcript transcript, Timekeeper time) {
        this(setup, players, transcript, time, Runnable::run);
    }

    public Referee(Setup setup, List<Player> players, Transcript transcript, Timekeeper time, Executor handler) {
        this.handler = handler;
        this.setup = setup;
        this.players = players;
        this.transcript = transcript;
        this.time = time;
        var unused = result.exceptionally(cause -> {
            post(new Event.Aborted(cause));
            return null;
        });
    }

    /** Completes when the match is over. Cancelling the future abandons the match. */
    public CompletableFuture<MatchRecord> result() {
        return result;
    }

    public void start() {
        post(new Event.Began());
    }

    private void post(Event event) {
        synchronized (mailbox) {
            if (busy) {
                mailbox.add(event);
                return;
            }
            busy = true;
        }
        handler.execute(() -> handleAll(event));
    }

    private void handleAll(Event first) {
        for (Event next = first; next != null; next = nextEvent()) {
            try {
                handle(next);
            } catch (RuntimeException | Error broken) {
                cancel(broken);
            }
        }
        for (Player player : players) {
            player.flush();
        }
    }

    private @Nullable Event nextEvent() {
        synchronized (mailbox) {
            busy = !mailbox.isEmpty();
            return mailbox.poll();
        }
    }

    private void handle(Event event) {
        if (playersDismissed) {
            return;
        } else if (event instanceof Event.Aborted aborted) {
            cancel(aborted.cause());
            return;
        }
        if (match == null) {
            // It is made by the thread that plays it, so that it lies in that core's cache.
            match = new Match(setup, setup.chance(), transcript);
        }
        Step step = match.on(event);
        if (event instanceof Event.Began) {
            pausedAtStart = time.pausedNanos();
            for (int seat = 0; seat < players.size(); seat++) {
                players.get(seat).start(new Seat(setup, seat, setup.seedOf(seat), transcript, this::post));
            }
        }
        if (step instanceof Step.Turn turn) {
            if (setup.game() instanceof ExternalRules
                    && setup.seats().get(turn.seat()).kind() != Entrant.Kind.AGENT) {
                // The state keeps its view, so the player need not wait for it while it holds a lock.
                setup.game().view(turn.state());
            }
            players.get(turn.seat()).ask(turn);
        } else if (step instanceof Step.Over) {
            finish(match.record(Math.max(0, time.pausedNanos() - pausedAtStart)));
        }
    }

    /** The players' last words join the log one after the other, and then the match has its result. */
    private void finish(MatchRecord played) {
        playersDismissed = true;
        MatchRecord record = withPeakMemory(played);
        CompletableFuture<Transcript> logged = CompletableFuture.completedFuture(transcript);
        for (int seat = 0; seat < players.size(); seat++) {
            int writer = seat;
            CompletionStage<String> lastWords = players.get(seat).endAndListen(record);
            if (lastWords != null) {
                logged = logged.thenCombine(lastWords, (same, text) -> {
                    same.log(writer, text);
                    return same;
                });
            }
        }
        // A watcher that fails on the last words can't undo a result that the players have been told.
        var unused = logged.whenComplete((same, failure) -> result.complete(record.withLog(transcript.log())));
    }

    private MatchRecord withPeakMemory(MatchRecord record) {
        for (Player player : players) {
            if (player.peakMemoryMb() > 0) {
                return record.withPeakMemory(
                        players.stream().map(Player::peakMemoryMb).toList());
            }
        }
        return record;
    }

    private void cancel(Throwable cause) {
        try {
            if (!playersDismissed) {
                playersDismissed = true;
                players.forEach(Player::abandon);
            }
        } finally {
            result.completeExceptionally(cause);
        }
    }
}
