package agon.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import agon.link.LineReader;
import agon.message.Message;
import agon.thread.Daemons;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * An event loop for one bot's streams, which runs on the thread of the check. Other threads do the reading and
 * writing, so a bot that floods its output or ignores its input can't block the check.
 */
final class LineLoop implements AutoCloseable {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Daemons.named("check-writer"));
    private final OutputStream out;
    private final Thread reader;
    private boolean hasEnded;

    /** @param listener gets each line, which it must not keep */
    LineLoop(InputStream in, OutputStream out, Consumer<LineReader> listener) {
        this.out = out;
        reader = Daemons.start("check-reader", () -> read(in, listener));
    }

    /** Handles events until the condition holds, the bot's output ends or the time is up. Returns the condition. */
    boolean runUntil(BooleanSupplier condition, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (long left = 1; !condition.getAsBoolean() && !hasEnded && left > 0; left = deadline - System.nanoTime()) {
            Runnable event = events.poll(left, NANOSECONDS);
            if (event != null) {
                event.run();
            }
        }
        return condition.getAsBoolean();
    }

    boolean hasEnded() {
        return hasEnded;
    }

    /** Any thread may call it. */
    void post(Runnable event) {
        events.add(event);
    }

    void send(String line) {
        write(() -> {
            out.write((line + "\n").getBytes(UTF_8));
            out.flush();
        });
    }

    /** Closes the bot's input. Its output is still read. */
    void hangUp() {
        write(out::close);
    }

    @Override
    public void close() {
        hangUp();
        writer.shutdown();
        reader.interrupt();
    }

    private void read(InputStream in, Consumer<LineReader> listener) {
        LineReader lines = new LineReader(new BufferedInputStream(in), Message.LONGEST_LINE);
        Semaphore handled = new Semaphore(0);
        try {
            while (lines.next()) {
                post(() -> {
                    listener.accept(lines);
                    handled.release();
                });
                handled.acquire();
            }
        } catch (IOException | InterruptedException over) {
            // Either is the end of the bot's output.
        }
        post(() -> hasEnded = true);
    }

    private void write(Write write) {
        writer.execute(() -> {
            try {
                write.run();
            } catch (IOException gone) {
                // The reader finds out what became of the bot.
            }
        });
    }

    private interface Write {
        void run() throws IOException;
    }
}
