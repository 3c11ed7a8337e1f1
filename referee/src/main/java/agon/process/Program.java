package agon.process;

import agon.bot.Conversation;
import agon.clock.Timekeeper;
import agon.message.Message;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.thread.Daemons;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One process of an {@code exec:} entrant, from its start to its end. A {@link ReaderThread} reads its output and referees
 * its moves. Another thread runs its {@link Watchdog}, and does the ending.
 */
final class Program {
    static final Duration TO_EXIT = Duration.ofSeconds(1);

    private static final String LOOP_ADVICE =
            "it was still computing, so look for an endless loop or too long a search";
    private static final String WAIT_ADVICE =
            "it may be waiting or stuck in a loop, and a program that did print its line must also flush stdout";

    /**
     * How a program ended.
     *
     * @param status its exit status, if it exited by itself
     * @param hadReadOn whether it is known to have read into a match after its first
     * @param isOverLimit whether it was killed for the memory that it used
     */
    record Ending(String how, OptionalInt status, boolean hadReadOn, boolean isOverLimit) {}

    private final Child child;
    private final String name;
    private final Timekeeper time;
    private final FairTimer timer;
    private final PipeLink link;
    private final Conversation conversation;
    private final Watchdog watchdog;
    private final ProgramListener listener;
    private final Stdout stdout;
    private final CompletableFuture<Void> greeted = new CompletableFuture<>();
    private final CompletableFuture<Ending> ended = new CompletableFuture<>();
    private final long startedAt;
    private volatile long startUpNanos;
    private volatile @Nullable StdinProbe probe;
    private volatile int deliveriesAtProbe;
    private volatile boolean isLate;
    private volatile boolean wasComputing;
    private volatile Consumer<Ending> exitListener = ending -> {};

    Program(Child child, String name, Timekeeper time) {
        this.child = child;
        this.name = name;
        this.time = time;
        startedAt = time.now();
        timer = new FairTimer(child, time, this::wakeWatchdog);
        link = new PipeLink(child.stdin(), time, timer, this::expectAnswer);
        conversation = new Conversation(time, new Conversation.Listener() {});
        watchdog = new Watchdog(child, timer, link);
        listener = new ProgramListener(child, link, watchdog, conversation, this::welcome);
        stdout = new Stdout(child.stdout(), timer, listener);
    }

    void start(Duration toGreet) {
        stdout.attend();
        Daemons.start("program-watch", () -> live(toGreet));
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
            timer.excuse(watchdog.isStopping());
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
        return watchdog.isStopping() || !child.isAlive();
    }

    long peakMemoryBytes() {
        return child.peakMemoryBytes();
    }

    /** Whether it has ever answered a turn. */
    boolean hasMoved() {
        return listener.hasMoved();
    }

    /** Once it has ended for being late, the likely cause as a further clause, or nothing. One that has moved can flush. */
    String advice() {
        return wasComputing ? "; " + LOOP_ADVICE : hasMoved() ? "" : "; " + WAIT_ADVICE;
    }

    Tail stderr() {
        return child.tail();
    }

    /** Takes the last of a match's stderr, so that nothing from that match is evidence in the next. */
    String closeLog() {
        String lastWords = stderr().take(true);
        stderr().forgetTaken();
        listener.forgetStray();
        return lastWords;
    }

    /** As {@link #stop}, after a look at what it is doing. */
    void stopLate(Duration patience) {
        isLate = true;
        stop(patience);
    }

    /** What its author would want to see: the tail of its stderr, and any line that it shouldn't have printed. */
    String evidence() {
        return (child.stderr() + listener.stray()).strip();
    }

    /** Kills it, unless it exits in time by itself. */
    void stop(Duration patience) {
        watchdog.stop(null, patience);
    }

    /** Closes an idle program's input, which is its cue to save what it likes and exit. */
    void retire() {
        stop(TO_EXIT);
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

    private void wakeWatchdog() {
        watchdog.wake();
    }

    private void expectAnswer() {
        stdout.expectAnswer();
    }

    private void welcome() {
        timer.start();
        startUpNanos = time.now() - startedAt;
        conversation.attach(link, new Message.Welcome(Message.PROTOCOL, name, List.of()), 1);
        stderr().relax();
        greeted.complete(null);
    }

    private void live(Duration toGreet) {
        Ending ending = new Ending("was stopped", OptionalInt.empty(), false, false);
        try {
            Watchdog.Stop stop = watchdog.awaitStop(() -> look(toGreet));
            stdout.readToEnd();
            wasComputing = isLate && child.tree().isComputing();
            OptionalInt status = child.end(stop.patience());
            // A move that it printed before it exited still counts.
            stdout.awaitEnd(TO_EXIT);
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

    private void look(Duration toGreet) {
        stdout.attend();
        if (!greeted.isDone() && time.now() - startedAt > toGreet.toNanos() && child.isAlive()) {
            watchdog.stop("said no hello in " + Durations.format(toGreet) + " (" + WAIT_ADVICE + ")", Duration.ZERO);
        }
    }
}
