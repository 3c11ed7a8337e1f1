package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.bot.Conversation;
import agon.clock.Timekeeper;
import agon.codec.BadMessage;
import agon.link.LineReader;
import agon.message.Message;
import agon.message.Message.Problem;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.thread.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One process of an {@code exec:} entrant, from its {@code hello} to its end. One thread reads its output and referees
 * its moves. Another keeps watch, and does the ending.
 */
final class Program {
    private static final String LOOP_ADVICE =
            "it was still computing, so look for an endless loop or too long a search";
    private static final String WAIT_ADVICE =
            "it may be waiting or stuck in a loop, and a program that did print its line must also flush stdout";

    private static final long BETWEEN_HEALTH_CHECKS = MILLISECONDS.toNanos(250);

    /** A class has dozens of idle programs, and close looks at them all would take a good part of a core. */
    private static final long UNTIL_SHELVED = MILLISECONDS.toNanos(500);

    private static final long MILLIS_BETWEEN_RARE_LOOKS = 3000;

    /** A shorter turn can't have filled much memory, so its move is not held back for a look. */
    private static final long LONG_TURN = MILLISECONDS.toNanos(10);

    private static final Duration TO_EXIT = Duration.ofSeconds(1);
    private static final int LONGEST_STRAY = 200;

    /** Far more than anyone prints on purpose. Past it, reading slows down, so that a flood can't take a core. */
    private static final int FLOOD_LINES = 10_000;

    private static final int FLOOD_LINES_BETWEEN_RESTS = 100;

    /**
     * How a program ended.
     *
     * @param status its exit status, if it exited by itself
     * @param hadReadOn whether it is known to have read into a match after its first
     * @param isOverLimit whether it was killed for the memory that it used
     */
    record Ending(String how, OptionalInt status, boolean hadReadOn, boolean isOverLimit) {}

    /** @param why null where an exit within the time allowed says it best */
    private record Stop(@Nullable String why, Duration patience) {}

    private final Child child;
    private final String name;
    private final Timekeeper time;
    private final FairTimer timer;
    private final PipeLink link;
    private final Conversation conversation;
    private final AtomicReference<@Nullable Stop> firstStop = new AtomicReference<>();
    private final Semaphore alarms = new Semaphore(0);
    private final CompletableFuture<Void> greeted = new CompletableFuture<>();
    private final CompletableFuture<Ending> ended = new CompletableFuture<>();
    private final long startedAt;
    private volatile long startUpNanos;
    private volatile @Nullable StdinProbe probe;
    private volatile int deliveriesAtProbe;
    private boolean cutOff;
    private volatile boolean isShelved;
    private volatile boolean stopping;
    private volatile boolean hasMoved;
    private volatile boolean isLate;
    private volatile boolean wasComputing;
    private volatile String stray = "";
    private volatile Consumer<Ending> exitListener = ending -> {};

    Program(Child child, String name, Timekeeper time) {
        this.child = child;
        this.name = name;
        this.time = time;
        startedAt = time.now();
        timer = new FairTimer(child, time, this::wakeWatcher);
        link = new PipeLink(child.stdin(), time, timer);
        conversation = new Conversation(time, new Conversation.Listener() {});
    }

    void start(Duration toGreet) {
        Thread reader = Daemons.start("program-stdout", this::read);
        Daemons.start("program-watch", () -> watch(reader, toGreet));
    }

    Conversation conversation() {
        return conversation;
    }

    /** Fails with a {@link BadInput} that says why the program can't play. */
    CompletableFuture<Void> greeted() {
        return greeted;
    }

    /**
     * Completes when a program may be sent its second match. One that exits after each match gets twice its start-up
     * time to do so. After that it has read its {@code end}, and whether it reads on shows that it meant to stay.
     */
    CompletableFuture<Void> readyForSecondMatch() {
        CompletableFuture<Void> ready = new CompletableFuture<>();
        timer.excuse(true);
        var unused = time.schedule(Math.min(2 * startUpNanos, TO_EXIT.toNanos()), () -> {
            StdinProbe.open(child.pid()).ifPresent(this::watchStdin);
            timer.excuse(stopping);
            ready.complete(null);
        });
        return ready;
    }

    /** Completes when the program and its descendants are gone. */
    CompletableFuture<Ending> ended() {
        return ended;
    }

    /** Replaces the last such listener, so that a long life collects none. An end before this call is not told. */
    void onEnd(Consumer<Ending> listener) {
        exitListener = listener;
    }

    void flush() {
        link.flush();
    }

    boolean isEnding() {
        return stopping || !child.isAlive();
    }

    long peakMemoryBytes() {
        return child.peakMemoryBytes();
    }

    /** Whether it has ever answered a turn. */
    boolean hasMoved() {
        return hasMoved;
    }

    /** Once it has ended for being late, the likely cause as a further clause, or nothing. One that has moved can flush. */
    String advice() {
        return wasComputing ? "; " + LOOP_ADVICE : hasMoved ? "" : "; " + WAIT_ADVICE;
    }

    Tail stderr() {
        return child.tail();
    }

    /** Takes the last of a match's stderr, so that nothing from that match is evidence in the next. */
    String closeLog() {
        String lastWords = stderr().take(true);
        stderr().forgetTaken();
        stray = "";
        return lastWords;
    }

    /** As {@link #stop}, after a look at what it is doing. */
    void stopLate(Duration patience) {
        isLate = true;
        stop(patience);
    }

    /** What its author would want to see: the tail of its stderr, and any line that it shouldn't have printed. */
    String evidence() {
        return (child.stderr() + stray).strip();
    }

    /** Kills it, unless it exits in time by itself. */
    void stop(Duration patience) {
        stop(null, patience);
    }

    /** Closes an idle program's input, which is its cue to save what it likes and exit. */
    void retire() {
        stop(null, TO_EXIT);
        link.close();
    }

    /** Once it has answered, or its match is over, what it reads proves nothing more. */
    void stopWatchingStdin() {
        StdinProbe last = probe;
        if (last != null) {
            probe = null;
            last.close();
        }
    }

    private void watchStdin(StdinProbe opened) {
        boolean hasReadItsEnd = opened.isDrained();
        deliveriesAtProbe = link.deliveries();
        probe = opened;
        if (!hasReadItsEnd || isEnding()) {
            stopWatchingStdin();
        }
    }

    private void stop(@Nullable String why, Duration patience) {
        stopping = true;
        timer.excuse(true);
        firstStop.compareAndSet(null, new Stop(why, patience));
        alarms.release();
    }

    private void read() {
        try (InputStream stdout = child.stdout()) {
            LineReader lines = new LineReader(stdout, Message.LONGEST_LINE);
            for (long sinceMove = 1; lines.next(); sinceMove++) {
                if (handle(lines) instanceof Message.Move) {
                    sinceMove = 0;
                } else if (sinceMove > FLOOD_LINES && sinceMove % FLOOD_LINES_BETWEEN_RESTS == 0) {
                    LockSupport.parkNanos(MILLISECONDS.toNanos(1));
                }
                if (ended.isDone()) {
                    return;
                }
            }
        } catch (IOException closed) {
            // A broken pipe means the same as the end of the program's output.
        } finally {
            stop(TO_EXIT);
        }
    }

    private @Nullable Message handle(LineReader line) {
        boolean conversing = greeted.isDone();
        if (cutOff) {
            return null;
        } else if (conversing && line.isTooLong()) {
            cutOff = true;
            link.send(Problem.tooLarge());
            stop("printed a line of more than " + Message.LONGEST_LINE + " bytes", Duration.ZERO);
            return null;
        }
        try {
            Message message = line.message();
            if (conversing) {
                converse(message);
            } else if (message instanceof Message.Hello hello) {
                greet(hello);
            }
            return message;
        } catch (BadMessage bad) {
            stray = "\n[on stdout: " + line.text(LONGEST_STRAY) + "] " + bad.getMessage();
            if (conversing) {
                conversation.refuse(link, bad.problem());
            }
            return null;
        }
    }

    private void converse(Message message) {
        boolean isMove = message instanceof Message.Move;
        hasMoved = hasMoved || isMove;
        link.setRefereeing(isMove);
        long elapsed = timer.answered();
        boolean mayBeOverLimit = isMove && child.isSandboxed() && elapsed > LONG_TURN;
        if (mayBeOverLimit
                ? !child.killIfOverLimit(child.tree())
                : child.excess().isEmpty()) {
            conversation.receive(link, message);
        }
        link.setRefereeing(false);
    }

    private void greet(Message.Hello hello) {
        Problem unsupported = hello.unsupported();
        if (unsupported != null) {
            link.send(unsupported);
            stop("should " + unsupported.message(), Duration.ZERO);
            return;
        }
        if (child.isSandboxed() && child.killIfOverLimit(child.tree())) {
            return;
        }
        timer.start();
        stray = "";
        startUpNanos = time.now() - startedAt;
        conversation.attach(link, new Message.Welcome(Message.PROTOCOL, name, List.of()), 1);
        stderr().relax();
        greeted.complete(null);
    }

    private void watch(Thread reader, Duration toGreet) {
        Ending ending = new Ending("was stopped", OptionalInt.empty(), false, false);
        try {
            Stop stop = awaitStop(toGreet);
            wasComputing = isLate && child.tree().isComputing();
            OptionalInt status = child.end(stop.patience());
            // A move that it printed before it exited still counts.
            reader.join(TO_EXIT.toMillis());
            String how = status.isPresent() ? "exited with status " + status.getAsInt() : "closed its stdout";
            StdinProbe stdin = probe;
            String why = child.excess().orElse(stop.why());
            ending = new Ending(
                    why != null ? why : greeted.isDone() ? how : how + " before hello",
                    status,
                    stdin != null && link.deliveries() > deliveriesAtProbe && stdin.isDrained(),
                    child.excess().isPresent());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        stopWatchingStdin();
        String shown = Child.printable(evidence());
        greeted.completeExceptionally(
                new BadInput("the program " + ending.how() + (shown.isEmpty() ? "" : ". It wrote:\n" + shown)));
        ended.complete(ending);
        exitListener.accept(ending);
        link.close();
    }

    /** It goes by real time, because the players' time stands still while a write to this program holds up the clock. */
    private Stop awaitStop(Duration toGreet) throws InterruptedException {
        long activeAt = System.nanoTime();
        long checkedAt = activeAt;
        while (true) {
            // This is set first, so that a turn which begins now either keeps the program off the shelf or wakes this
            // thread.
            isShelved = System.nanoTime() - activeAt > UNTIL_SHELVED;
            isShelved = isShelved && timer.shelve();
            if (alarms.tryAcquire(isShelved ? MILLIS_BETWEEN_RARE_LOOKS : Child.MILLIS_BETWEEN_LOOKS, MILLISECONDS)) {
                activeAt = System.nanoTime();
            }
            Stop stop = firstStop.get();
            if (stop != null) {
                return stop;
            }
            ProcessTree tree = child.tree();
            if (timer.look(tree)) {
                activeAt = System.nanoTime();
            }
            if (child.killIfOverLimit(tree)) {
                stop(Duration.ZERO);
            } else if (System.nanoTime() - checkedAt > BETWEEN_HEALTH_CHECKS) {
                checkedAt = System.nanoTime();
                checkHealth(toGreet);
            }
        }
    }

    private void wakeWatcher() {
        if (isShelved) {
            isShelved = false;
            alarms.release();
        }
    }

    private void checkHealth(Duration toGreet) {
        if (!child.isAlive()) {
            // The reader sees no end while a grandchild holds stdout open.
            stop(Duration.ZERO);
        } else if (link.isStuck()) {
            stop("stopped reading its stdin", Duration.ZERO);
        } else if (!greeted.isDone() && time.now() - startedAt > toGreet.toNanos()) {
            stop("said no hello in " + Durations.format(toGreet) + " (" + WAIT_ADVICE + ")", Duration.ZERO);
        }
    }
}
