package agon.process;

import agon.arena.Failures;
import agon.game.RulesFailure;
import agon.match.Entrant;
import agon.match.Event;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Reason;
import agon.match.Seat;
import agon.match.Step.Turn;
import agon.process.Program.Ending;
import agon.spec.BadInput;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A seat filled by a program. The talking is its conversation's; this class finds a process and judges its end.
 *
 * <p>A program may exit after any match, and that may show only when the next has begun. So until a program first
 * answers, all that it was told is kept, and told again to a new process if the old one turns out to have left. That must
 * not buy time to think. A program that is seen to read on before it exits forfeits, and after any such exit the entrant
 * gets a new process for each match.
 */
final class ProgramPlayer implements Player {
    private static final CompletableFuture<Void> AT_ONCE = CompletableFuture.completedFuture(null);

    /** For a program that is slow to exit after its last match, and so looks late in this one. */
    private static final Duration TO_FINISH_LEAVING = Duration.ofSeconds(1);

    /** A signal that stops Agon can reach a program first. This is how long Agon gets to notice its own. */
    private static final Duration TO_NOTICE_A_SIGNAL = Duration.ofSeconds(1);

    private static final Duration TO_NOTICE_A_CAUGHT_SIGNAL = Duration.ofMillis(50);

    /** Waits for what a program writes after its last move, so that it stays out of the next match's log. */
    private static final Executor AFTER_LAST_WORDS = CompletableFuture.delayedExecutor(10, TimeUnit.MILLISECONDS);

    /** SIGHUP, SIGINT and SIGTERM. */
    private static final Set<Integer> STOP_STATUSES = Set.of(129, 130, 143);

    private final Programs programs;
    private final Entrant entrant;
    private final TrackRecord trackRecord;
    private final List<Consumer<Player>> told = new ArrayList<>();
    private @Nullable Seat seat;
    private volatile @Nullable Program program;
    private Programs.@Nullable Loan loan;
    private @Nullable Player bot;
    private Event.@Nullable Failed timeout;
    private boolean asked;
    private boolean mayBeLeaving;
    private boolean dismissed;

    /** Whether the process has yet to make its first real move. */
    private boolean isCold;

    private boolean hasPractised;

    /** The most memory that a process held which has ended in this match. */
    private long peakBytes;

    ProgramPlayer(Programs programs, Entrant entrant) {
        this.programs = programs;
        this.entrant = entrant;
        trackRecord = programs.trackRecord(entrant);
    }

    @Override
    public void start(Seat given) {
        seat = given;
        tell(player -> player.start(given.through(this::heard)));
        var unused = programs.launch(entrant).whenComplete((launch, failure) -> {
            if (failure == null) {
                engage();
            } else {
                failToStart(Failures.cause(failure));
            }
        });
    }

    @Override
    public synchronized int peakMemoryMb() {
        return (int) (Math.max(peakBytes, program == null ? 0 : program.peakMemoryBytes()) >> 20);
    }

    @Override
    public synchronized void ask(Turn turn) {
        asked = true;
        if (program != null) {
            program.stderr().attend();
        }
        tell(player -> player.ask(turn));
    }

    @Override
    public void flush() {
        Program current = program;
        if (current != null) {
            current.flush();
        }
    }

    @Override
    public synchronized void end(MatchRecord record) {
        dismiss(record);
        release();
    }

    /** A process that has written nothing in a whole match is taken for a silent one, and is not waited for again. */
    @Override
    public synchronized CompletionStage<String> endAndListen(MatchRecord record) {
        dismiss(record);
        if (program == null
                || loan == null
                || bot == null
                || (loan.matches() > 0 && program.stderr().isEmpty())) {
            return CompletableFuture.completedFuture(release());
        }
        return CompletableFuture.supplyAsync(this::release, AFTER_LAST_WORDS);
    }

    /** The program is ended, because it may be thinking and the protocol can't tell it to stop. */
    @Override
    public synchronized void abandon() {
        dismissed = true;
        if (bot != null) {
            bot.abandon();
        }
        if (program != null) {
            program.stop(Duration.ZERO);
        }
    }

    private void dismiss(MatchRecord record) {
        dismissed = true;
        if (bot != null) {
            bot.end(record);
        }
    }

    /** Frees the process for its next match, and returns the rest of this match's stderr. */
    private synchronized String release() {
        if (program == null || loan == null) {
            return "";
        }
        program.stopWatchingStdin();
        String lastWords = bot == null ? "" : program.closeLog();
        // A program whose opponent forfeited while it was thinking would carry that into its next match.
        boolean isSpent = bot == null ? hasPractised : asked || trackRecord.needsNewProcesses();
        if (isSpent) {
            program.retire();
        } else {
            programs.giveBack(new Programs.Loan(loan.entrant(), program, loan.matches() + (bot == null ? 0 : 1)));
        }
        return lastWords;
    }

    private synchronized void tell(Consumer<Player> call) {
        if (bot == null || mayBeLeaving) {
            told.add(call);
        }
        if (bot != null) {
            call.accept(bot);
        }
    }

    private void engage() {
        try {
            Programs.Loan borrowed;
            synchronized (this) {
                if (dismissed) {
                    return;
                }
                borrowed = programs.borrow(entrant, trackRecord);
                loan = borrowed;
                program = borrowed.program();
                mayBeLeaving = borrowed.matches() > 0;
                isCold = !program.hasMoved();
                hasPractised = false;
            }
            Program process = borrowed.program();
            boolean mayExit = borrowed.matches() == 1 && !trackRecord.hasStayed();
            var unused = (mayExit ? process.readyForSecondMatch() : process.greeted())
                    .whenComplete((ready, failure) -> {
                        if (failure != null) {
                            failToStart(Failures.cause(failure));
                        } else if (borrowed.matches() == 0 && trackRecord.needsPractice()) {
                            practise(process);
                        } else {
                            begin(process);
                        }
                    });
        } catch (RuntimeException failure) {
            failToStart(failure);
        }
    }

    private void practise(Program process) {
        synchronized (this) {
            if (dismissed) {
                return;
            }
            hasPractised = true;
        }
        // Composed, so that an exception from a game's rules can't leave the match waiting.
        var unused = AT_ONCE.thenCompose(now -> PracticeTurn.play(process, seat()))
                .whenComplete((hasAnswered, failure) -> {
                    if (failure == null && hasAnswered) {
                        begin(process);
                    } else if (failure != null && Failures.cause(failure) instanceof RulesFailure broken) {
                        seat().abort(broken);
                    } else {
                        process.stop(Duration.ZERO);
                        trackRecord.failedPractice();
                        engage();
                    }
                });
    }

    /** A program that has worked before forfeits, so that one entrant can't end a tournament for the others. */
    private void failToStart(Throwable failure) {
        boolean isItsOwnFault = failure instanceof BadInput && !(failure.getCause() instanceof IOException);
        if (isItsOwnFault && trackRecord.hasStarted() && !programs.isClosed()) {
            seat().forfeit(Reason.CRASH, "could not be started again", String.valueOf(failure.getMessage()));
        } else {
            seat().abort(programs.refusal(entrant, failure));
        }
    }

    private void begin(Program ready) {
        synchronized (this) {
            if (dismissed) {
                return;
            }
            Player fresh = ready.conversation().reserve(AT_ONCE);
            bot = fresh;
            ready.onEnd(ending -> ended(ready, ending));
            told.forEach(call -> call.accept(fresh));
            if (asked) {
                ready.stderr().attend();
            }
        }
        ready.flush();
        if (ready.ended().isDone()) {
            ended(ready, ready.ended().join());
        }
    }

    /** Stands between the conversation and the referee, and logs the program's stderr ahead of each event. */
    private void heard(Event event) {
        Event passed = event;
        String stderr;
        synchronized (this) {
            if (program == null || dismissed) {
                return;
            }
            if (event instanceof Event.Failed failed && failed.reason() == Reason.TIMEOUT) {
                // It would still be thinking in its next match. The forfeit waits for its end, and so has its stderr.
                timeout = program.isEnding() ? null : failed;
                program.stopLate(mayBeLeaving ? TO_FINISH_LEAVING : Duration.ZERO);
                return;
            }
            if (event instanceof Event.Failed failed) {
                passed = new Event.Failed(failed.seat(), failed.reason(), failed.detail(), program.evidence());
            }
            if (isCold) {
                isCold = false;
                trackRecord.startedWarm();
            }
            if (mayBeLeaving) {
                trackRecord.stayedBetweenMatches();
            }
            stderr = program.stderr()
                    .take(event instanceof Event.Moved moved && moved.ply().nanos() < Stdout.INSTANT_NANOS);
            program.stopWatchingStdin();
            asked = false;
            mayBeLeaving = false;
        }
        seat().log(stderr, true);
        seat().referee().accept(passed);
    }

    private void ended(Program gone, Ending ending) {
        Event.Failed late;
        boolean left;
        synchronized (this) {
            if (program != gone || dismissed) {
                return;
            }
            late = timeout;
            peakBytes = Math.max(peakBytes, gone.peakMemoryBytes());
            boolean exitedSilently = mayBeLeaving
                    && !ending.isOverLimit()
                    && (late == null || ending.status().isPresent());
            if (exitedSilently) {
                trackRecord.exitedBetweenMatches();
            }
            left = exitedSilently && !ending.hadReadOn();
            if (late != null && isCold) {
                trackRecord.startedCold(hasPractised);
            }
            Objects.requireNonNull(bot).abandon();
            program = null;
            bot = null;
            timeout = null;
        }
        if (left) {
            engage();
        } else if (ending.isOverLimit()) {
            forfeit(Reason.MEMORY, ending.how(), gone);
        } else if (late != null) {
            forfeit(Reason.TIMEOUT, late.detail() + gone.advice(), gone);
        } else {
            boolean suspect = !ProcessGroups.shieldsPrograms()
                    || STOP_STATUSES.contains(ending.status().orElse(0));
            Duration wait = suspect ? TO_NOTICE_A_SIGNAL : TO_NOTICE_A_CAUGHT_SIGNAL;
            var unused = programs.time().schedule(wait.toNanos(), () -> forfeit(Reason.CRASH, ending.how(), gone));
        }
    }

    private void forfeit(Reason reason, String detail, Program gone) {
        if (programs.isClosed()) {
            seat().abort(new CancellationException());
        } else {
            seat().log(gone.stderr().take(false), true);
            seat().forfeit(reason, detail, gone.evidence());
        }
    }

    private Seat seat() {
        return Objects.requireNonNull(seat);
    }
}
