package agon.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import agon.codec.BadMessage;
import agon.link.LineReader;
import agon.message.Message;
import agon.thread.Daemons;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The bot under test, as lines that can be sent and waited for. Neither can block the check for ever. */
final class Candidate implements AutoCloseable {
    private static final int LINES_AHEAD = 1000;
    private static final int SHOWN_BYTES = 200;
    private static final String HANG_UP = "";

    sealed interface Heard {}

    record Said(Message message) implements Heard {}

    record Garbled(String line, String why) implements Heard {}

    enum Nothing implements Heard {
        SILENCE,
        TOO_LARGE,
        CLOSED
    }

    private final BlockingQueue<Heard> heard = new LinkedBlockingQueue<>(LINES_AHEAD);
    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>();
    private final Thread reader;
    private boolean closed;

    Candidate(InputStream in, OutputStream out) {
        reader = Daemons.start("check-reader", () -> read(in));
        Daemons.start("check-writer", () -> write(out));
    }

    void send(String line) {
        unsent.add(line);
    }

    /** Closes the bot's input. Its output can still be heard. */
    void hangUp() {
        unsent.add(HANG_UP);
    }

    /** @param deadline as {@link System#nanoTime} gives it */
    Heard next(long deadline) throws InterruptedException {
        long wait = deadline - System.nanoTime();
        Heard next = closed ? Nothing.CLOSED : wait < 0 ? null : heard.poll(wait, NANOSECONDS);
        closed = next == Nothing.CLOSED;
        return next == null ? Nothing.SILENCE : next;
    }

    @Override
    public void close() {
        hangUp();
        reader.interrupt();
    }

    private void read(InputStream in) {
        try {
            LineReader lines = new LineReader(new BufferedInputStream(in), Message.LONGEST_LINE);
            while (hasNext(lines)) {
                heard.put(lines.isTooLong() ? Nothing.TOO_LARGE : parse(lines));
            }
            heard.put(Nothing.CLOSED);
        } catch (InterruptedException over) {
            // Nobody is listening any more.
        }
    }

    private static boolean hasNext(LineReader lines) {
        try {
            return lines.next();
        } catch (IOException broken) {
            return false;
        }
    }

    private static Heard parse(LineReader line) {
        try {
            return new Said(line.message());
        } catch (BadMessage bad) {
            return new Garbled(line.text(SHOWN_BYTES), bad.problem().message());
        }
    }

    private void write(OutputStream out) {
        try (out) {
            for (String line = unsent.take(); !line.equals(HANG_UP); line = unsent.take()) {
                out.write((line + "\n").getBytes(UTF_8));
                out.flush();
            }
        } catch (IOException | InterruptedException gone) {
            // The reader finds out what became of the bot.
        }
    }
}
