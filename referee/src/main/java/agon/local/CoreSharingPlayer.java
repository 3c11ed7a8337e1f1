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
import org.jspecify.annotations.Nullable;

/**
 * A program that takes a core move by move, as an agent does in a match against remote bots. The core's thread only waits
 * while the program starts or thinks, which keeps other players off that core.
 */
final class CoreSharingPlayer implements Player {
    private final Player program;
    private final Executor share;

    /** Gets a permit when the program answers or fails, and when the match ends. */
    private final Semaphore done = new Semaphore(0);

    private @Nullable Seat seat;
    private boolean isStarted;
    private boolean isDismissed;

    CoreSharingPlayer(Player program, Executor share) {
        this.program = program;
        this.share = share;
    }

    @Override
    public void start(Seat given) {
        seat = given.through(event -> {
            if (!(event instanceof Event.Logged)) {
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

    /** A turn is flushed on its core, which leaves only the end. The caller may be an event loop, and a pipe can block. */
    @Override
    public synchronized void flush() {
        if (isDismissed) {
            var unused = CompletableFuture.runAsync(program::flush);
        }
    }

    @Override
    public synchronized void end(MatchRecord record) {
        dismiss();
        program.end(record);
    }

    @Override
    public synchronized @Nullable CompletionStage<String> endAndListen(MatchRecord record) {
        dismiss();
        return program.endAndListen(record);
    }

    @Override
    public synchronized void abandon() {
        dismiss();
        program.abandon();
    }

    /** The program starts with its first turn, since starting takes a core too. */
    private synchronized boolean pass(Turn turn) {
        if (!isDismissed && !isStarted) {
            isStarted = true;
            program.start(Objects.requireNonNull(seat));
        }
        if (!isDismissed) {
            program.ask(turn);
        }
        return !isDismissed;
    }

    private void dismiss() {
        isDismissed = true;
        done.release();
    }
}
