package agon.process;

import agon.arena.Failures;
import agon.clock.Timekeeper;
import agon.match.Entrant;
import agon.match.Player;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.thread.Daemons;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The programs of one arena. Each plays one match at a time and is kept for the next, and none outlives this object. */
public final class Programs implements AutoCloseable {
    public static final Duration TO_SAY_HELLO = Duration.ofSeconds(20);

    /** The error numbers for a lack of processes, memory or file descriptors, which is no fault of a program's. */
    private static final Pattern SHORTAGE = Pattern.compile("error(=|: )(11|12|23|24|35|1450|1455)\\b");

    /** What the idle sandboxes may hold together, so that a class of any size fits a small server. */
    private static final long MOST_IDLE_BYTES = 2L << 30;

    /** A process, with the number of matches that it has played. */
    record Loan(Identity entrant, Program program, int matches) {}

    /** Entrants never share a process, in which one could learn from the other's matches. */
    record Identity(String name, Spec spec, Origin origin) {
        Identity(Entrant entrant) {
            this(entrant.name(), entrant.spec(), entrant.origin());
        }
    }

    private final Timekeeper time;
    private final Function<Entrant, CompletableFuture<Launch>> launcher;
    private final Map<Identity, CompletableFuture<Launch>> launches = new ConcurrentHashMap<>();
    private final int mostIdle;
    private final ProcessGroups groups = new ProcessGroups();
    private final Set<Program> alive = new HashSet<>();
    private final Map<Identity, TrackRecord> trackRecords = new ConcurrentHashMap<>();

    /** The most recently used is last. */
    private final List<Loan> idle = new ArrayList<>();

    private @Nullable Thread shutdownHook;
    private volatile boolean closed;

    /** @param launcher says how an entrant is started, once it is built */
    public Programs(Timekeeper time, int concurrency, Function<Entrant, CompletableFuture<Launch>> launcher) {
        this.launcher = launcher;
        this.time = time;
        // A class's worth stays alive. A larger field is started again now and then, rather than filling the memory.
        this.mostIdle = 64 + 4 * concurrency;
    }

    /** Builds and starts a program and keeps it for play, or throws {@link BadInput} with its stderr if it can't say hello. */
    public void check(Entrant entrant) {
        try {
            launches.computeIfPresent(
                    new Identity(entrant), (same, old) -> old.isCompletedExceptionally() ? null : old);
            launch(entrant).join();
            Loan loan = borrow(entrant, trackRecord(entrant));
            loan.program().greeted().join();
            giveBack(loan);
        } catch (BadInput | CompletionException failure) {
            throw refusal(entrant, failure);
        }
    }

    public Player player(Entrant entrant) {
        return new ProgramPlayer(this, entrant);
    }

    /** Starts a command that the caller will talk to itself, and must {@link Child#end}. */
    public synchronized Child start(Launch launch) {
        if (closed) {
            throw new CancellationException();
        }
        if (shutdownHook == null) {
            shutdownHook = Daemons.named("programs-shutdown").newThread(this::endAll);
            try {
                Runtime.getRuntime().addShutdownHook(shutdownHook);
            } catch (IllegalStateException shuttingDown) {
                throw new CancellationException();
            }
        }
        try {
            return new Child(launch, groups);
        } catch (IOException failure) {
            if (SHORTAGE.matcher(String.valueOf(failure.getMessage())).find()) {
                throw new UncheckedIOException(
                        "this machine can't start another program: " + failure.getMessage()
                                + ". Raise its limits, as with 'ulimit -n', or lower --concurrency",
                        failure);
            }
            throw new BadInput("can't start " + launch.command() + ": " + failure.getMessage(), failure);
        }
    }

    @Override
    public void close() {
        endAll();
        try {
            if (shutdownHook != null) {
                Runtime.getRuntime().removeShutdownHook(shutdownHook);
            }
        } catch (IllegalStateException shuttingDown) {
            // The hook has nothing left to do.
        }
    }

    /** It must have completed before the entrant's program is borrowed. */
    CompletableFuture<Launch> launch(Entrant entrant) {
        return launches.computeIfAbsent(new Identity(entrant), first -> launcher.apply(entrant));
    }

    synchronized Loan borrow(Entrant entrant, TrackRecord trackRecord) {
        Identity identity = new Identity(entrant);
        for (int i = idle.size() - 1; i >= 0; i--) {
            if (idle.get(i).entrant().equals(identity)) {
                Loan loan = idle.remove(i);
                if (loan.matches() > 0 && trackRecord.needsNewProcesses()) {
                    loan.program().retire();
                } else if (!loan.program().isEnding()) {
                    return loan;
                }
            }
        }
        if (!trackRecord.isWorthStarting()) {
            throw new BadInput("the program has failed to start several times in a row");
        }
        long triedAt = time.now();
        Program program = new Program(start(launch(entrant).join()), entrant.name(), time);
        alive.add(program);
        var unused = program.ended().thenRun(() -> forget(program));
        var unusedToo = program.greeted().whenComplete((greeted, failure) -> {
            if (failure == null) {
                trackRecord.started();
            } else {
                trackRecord.failedToStart(triedAt);
            }
        });
        program.start(TO_SAY_HELLO);
        return new Loan(identity, program, 0);
    }

    synchronized void giveBack(Loan loan) {
        idle.add(loan);
        long bytes = 0;
        for (Loan kept : idle) {
            bytes += kept.program().peakMemoryBytes();
        }
        while (idle.size() > mostIdle || (bytes > MOST_IDLE_BYTES && idle.size() > 1)) {
            Program oldest = idle.remove(0).program();
            bytes -= oldest.peakMemoryBytes();
            oldest.retire();
        }
    }

    TrackRecord trackRecord(Entrant entrant) {
        return trackRecords.computeIfAbsent(
                new Identity(entrant), first -> new TrackRecord(time, entrant.isSubmission()));
    }

    /** What ends a match, with no forfeit, when Agon can't start a program or the program has never worked. */
    RuntimeException refusal(Entrant entrant, Throwable failure) {
        Throwable cause = Failures.cause(failure);
        if (closed || cause instanceof CancellationException) {
            return new CancellationException();
        }
        if (cause instanceof UncheckedIOException shortage) {
            return shortage;
        }
        return new BadInput(entrant.name() + ": " + cause.getMessage(), cause);
    }

    boolean isClosed() {
        return closed;
    }

    Timekeeper time() {
        return time;
    }

    private synchronized void forget(Program program) {
        alive.remove(program);
        idle.removeIf(loan -> loan.program() == program);
    }

    private void endAll() {
        List<Program> all;
        synchronized (this) {
            closed = true;
            idle.forEach(loan -> loan.program().retire());
            idle.clear();
            all = List.copyOf(alive);
        }
        all.forEach(program -> program.stop(Duration.ZERO));
        all.forEach(program -> program.ended().join());
        try {
            groups.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
