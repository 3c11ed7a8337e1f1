package agon.check;

import static agon.check.Findings.Level.ERROR;
import static agon.check.Findings.Level.WARNING;

import agon.bot.Conversation;
import agon.check.Findings.Finding;
import agon.clock.Timekeeper;
import agon.codec.BadMessage;
import agon.codec.Encoder;
import agon.link.LineReader;
import agon.link.Link;
import agon.message.ErrorCode;
import agon.message.Message;
import agon.message.Message.Problem;
import agon.spec.BadInput;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins a bot to a real {@link Conversation}, and watches what passes. Each error that the conversation would send
 * becomes a finding, and a bot that stays silent is probed for the cause.
 */
final class InspectingLink implements Link, AutoCloseable {
    /** How much longer a late bot is waited for, to tell a slow one from one that will never answer. */
    static final Duration EXTRA_WAIT = Duration.ofSeconds(2);

    private static final int SHOWN_BYTES = 200;

    final Conversation conversation = new Conversation(Timekeeper.system(), new Conversation.Listener() {});
    final LineLoop loop;
    private final String name;
    private final Findings findings;
    private @Nullable Finding fatal;
    private boolean isSurprising;

    /** The latest turn, and what has become of it. Until the first, the reply that is awaited is {@code hello}. */
    private Message.@Nullable Turn turn;

    private long askedAt;
    private boolean hasReplied;
    private boolean wasRefused;
    private boolean hasRepliedInMatch;

    InspectingLink(InputStream in, OutputStream out, String name, Findings findings) {
        this.name = name;
        this.findings = findings;
        loop = new LineLoop(in, out, this::receive);
    }

    /** A mistake after which the check can't go on. */
    @Nullable
    Finding fatal() {
        return fatal;
    }

    boolean hasReplied() {
        return hasReplied;
    }

    boolean hasRepliedInMatch() {
        return hasRepliedInMatch;
    }

    /** From now on, adds fields and messages that the bot can't know and must ignore. */
    void addSurprises() {
        isSurprising = true;
    }

    @Override
    public void send(Message message) {
        if (message instanceof Problem problem) {
            note(problem);
            return;
        } else if (message instanceof Message.Start) {
            hasRepliedInMatch = false;
        } else if (message instanceof Message.Turn asked) {
            if (isSurprising) {
                loop.send("{\"type\":\"news\",\"text\":\"a message from a later version\"}");
                write(Problem.ofTurn(ErrorCode.STALE_TURN, "only a test: any bot may get an error", asked.id() - 1));
            }
            turn = asked;
            askedAt = System.nanoTime();
            hasReplied = false;
            wasRefused = false;
        }
        write(message);
    }

    @Override
    public void afterNextRead(Runnable task) {
        loop.post(task);
    }

    @Override
    public void close() {
        loop.close();
    }

    /** Why the awaited reply has not come. A program's buffer is written when it exits, so its input is closed. */
    Finding explainSilence(String reply) throws InterruptedException {
        if (loop.hasEnded()) {
            return new Finding(ERROR, "crash", "it exited or closed its output before " + reply);
        } else if (turn != null && loop.runUntil(this::hasReplied, EXTRA_WAIT)) {
            long millis = Duration.ofNanos(System.nanoTime() - askedAt).toMillis();
            return new Finding(
                    ERROR,
                    "timeout",
                    "it took " + millis + " ms for a move, with " + turn.timeMs()
                            + " ms allowed: answer within the turn's timeMs");
        }
        loop.hangUp();
        if (loop.runUntil(this::hasReplied, EXTRA_WAIT)) {
            String advice = "end each message with a newline, and flush stdout";
            return new Finding(ERROR, "unflushed", reply + " came only once its input was closed: " + advice);
        }
        String why = wasRefused
                ? ", because its line was refused"
                : ". Look for an endless loop, and if it was printed, flush stdout";
        return new Finding(ERROR, "timeout", reply + " never came in time" + why);
    }

    private void write(Message message) {
        String line = Encoder.text(message);
        loop.send(isSurprising ? "{\"later\":{\"field\":[1,null]}," + line.substring(1) : line);
    }

    private void receive(LineReader line) {
        boolean isBeforeHello = turn == null && !hasReplied;
        try {
            if (line.isTooLong()) {
                fatal = isBeforeHello
                        ? null
                        : new Finding(ERROR, "too_large", Problem.tooLarge().message());
            } else if (isBeforeHello) {
                greet(line.message());
            } else {
                converse(line.message());
            }
        } catch (BadMessage bad) {
            String text = line.text(SHOWN_BYTES);
            if (isBeforeHello && text.isEmpty()) {
                // A bot may send an empty line to end whatever it has printed so far.
                return;
            }
            boolean wasMeantAsMessage = text.startsWith("{");
            String advice = isBeforeHello || wasMeantAsMessage ? "" : ". Print remarks to stderr";
            findings.add(
                    isBeforeHello ? WARNING : ERROR,
                    "bad_message",
                    "it sent " + BadInput.quote(text) + ", but " + bad.getMessage() + advice);
            wasRefused |= wasMeantAsMessage;
        }
    }

    private void greet(Message message) {
        if (message instanceof Message.Hello hello) {
            hasReplied = true;
            Problem unsupported = hello.unsupported();
            if (unsupported == null) {
                conversation.attach(this, new Message.Welcome(Message.PROTOCOL, name, List.of("random")), 1);
            } else {
                fatal = new Finding(ERROR, unsupported.code(), "it should " + unsupported.message());
            }
        } else if (message instanceof Message.Ping) {
            write(new Message.Pong());
        } else {
            findings.add(ERROR, "hello", "it sent another message before hello, which must come first");
        }
    }

    private void converse(Message message) {
        long open = turn == null || hasReplied ? -1 : turn.id();
        boolean resigns = message instanceof Message.Resign resign && resign.id() == open;
        if (resigns || (message instanceof Message.Move move && move.id() == open)) {
            hasReplied = true;
            hasRepliedInMatch = true;
            if (conversation.vacancies() > 0) {
                // Its match has ended on time, and a late reply is no second mistake.
                return;
            }
        }
        if (resigns) {
            findings.add(WARNING, "resign", "it resigned");
        }
        conversation.receive(this, message);
    }

    private void note(Problem problem) {
        if (turn != null && problem.is(ErrorCode.ILLEGAL_MOVE)) {
            String offered = ": the turn offered " + String.join(" ", turn.legal());
            fatal = new Finding(ERROR, problem.code(), problem.message().replaceFirst("^you ", "it ") + offered);
        } else if (turn != null && problem.is(ErrorCode.STALE_TURN)) {
            findings.add(
                    ERROR,
                    problem.code(),
                    "it sent a move with id " + problem.id() + " while the open turn had id " + turn.id()
                            + ": answer each turn once, with its id");
        } else if (!problem.is(ErrorCode.MATCH_ABANDONED)) {
            findings.add(ERROR, problem.code(), problem.message());
        }
    }
}
