package agon.local;

import agon.match.Event;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Seat;
import agon.match.Step.Turn;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A program that takes a core move by move, as an agent does in a match against remote bots. The core's thread only waits
 * while the program starts or thinks, which keeps other players off that core. All writing to the program happens there too,
 * because a pipe can block, and the match is refereed on an event loop.
 */
final class CoreSharingPlayer implements Player {
    private final Player program;
    private final Executor share;

    /** Gets a permit when the program answers or fails, and when the match ends. */
    private final Semaphore done = new Semaphore(0);

    private @Nullable Seat seat;
    private boolean isStarted;
    private volatile boolean isDismissed;
    private volatile int peakMemoryMb;

    CoreSharingPlayer(Player program, Executor share) {
        this.program = program;
        this.share = share;
    }

    @Override
    public void start(Seat given) {
        seat = given.through(event -> {
            if (!(event instanceof Event.Logged)) {
                peakMemoryMb = program.peakMemoryMb();
                done.release();
            }
            given.referee().accept(event);
        });
    }

    @Override
    public void ask(Turn turn) {
        share.execute(() -> {
            if (pass(turn)) {
                program.flush();
                done.acquireUninterruptibly();
            }
        });
    }

    /** It is read when the program answers, since the program's lock may be held by a write that blocks. */
    @Override
    public int peakMemoryMb() {
        return peakMemoryMb;
    }

    @Override
    public void end(MatchRecord record) {
        var unused = endAndListen(record);
    }

    @Override
    public CompletionStage<String> endAndListen(MatchRecord record) {
        return dismiss(() -> program.endAndListen(record))
                .thenCompose(lastWords -> lastWords == null ? CompletableFuture.completedFuture("") : lastWords);
    }

    @Override
    public void abandon() {
        var unused = dismiss(() -> {
            program.abandon();
            return null;
        });
    }

    /** The program starts with its first turn, since starting takes a core too. */
    private synchronized boolean pass(Turn turn) {
        if (isDismissed) {
            return false;
        }
        if (!isStarted) {
            isStarted = true;
            program.start(Objects.requireNonNull(seat));
        }
        program.ask(turn);
        return true;
    }

    private <T> CompletableFuture<@Nullable T> dismiss(Supplier<@Nullable T> lastCall) {
        isDismissed = true;
        done.release();
        return CompletableFuture.supplyAsync(
                () -> {
                    T answer;
                    synchronized (this) {
                        answer = lastCall.get();
                    }
                    program.flush();
                    return answer;
                },
                share);
    }
}
