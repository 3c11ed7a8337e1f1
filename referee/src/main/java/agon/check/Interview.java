package agon.check;

import static agon.check.Findings.Level.ERROR;
import static agon.check.Findings.Level.OK;
import static agon.check.Findings.Level.WARNING;
import static java.util.concurrent.TimeUnit.SECONDS;

import agon.bot.Narrator;
import agon.check.Candidate.Garbled;
import agon.check.Candidate.Heard;
import agon.check.Candidate.Nothing;
import agon.check.Candidate.Said;
import agon.codec.Encoder;
import agon.game.Game;
import agon.game.Moves;
import agon.match.Event;
import agon.match.Match;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Seat;
import agon.match.Setup;
import agon.match.Step;
import agon.match.Transcript;
import agon.message.ErrorCode;
import agon.message.Message;
import agon.process.Programs;
import agon.spec.BadInput;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Plays a bot as a server would, but stops at its first real mistake and looks into the cause. */
final class Interview {
    /** Enough to show how a bot behaves, even in a game of thousands of moves. */
    private static final int MOST_TURNS = 25;

    /** How much longer a late bot is waited for, to tell a slow one from one that will never answer. */
    private static final long EXTRA_WAIT = SECONDS.toNanos(2);

    /** The mistake that ends an interview. */
    static final class Failure extends Exception {
        private static final long serialVersionUID = 1;

        final String kind;

        Failure(String kind, String detail) {
            super(detail);
            this.kind = kind;
        }
    }

    private final Candidate bot;
    private final Findings findings;
    private long id;
    private boolean surprising;
    private boolean answered;
    private boolean wasRefused;

    Interview(Candidate bot, Findings findings) {
        this.bot = bot;
        this.findings = findings;
    }

    /** Whether it has answered a turn of its latest match. */
    boolean hasAnswered() {
        return answered;
    }

    void greet(String name) throws Failure, InterruptedException {
        long deadline = System.nanoTime() + Programs.TO_SAY_HELLO.toNanos();
        if (!(await(Message.Hello.class::isInstance, deadline, "hello") instanceof Message.Hello hello)) {
            throw silence(Message.Hello.class::isInstance, "hello");
        }
        Message.Problem unsupported = hello.unsupported();
        if (unsupported != null) {
            throw new Failure(unsupported.code(), "it should " + unsupported.message());
        }
        send(new Message.Welcome(Message.PROTOCOL, name, List.of("random")));
        findings.add(OK, "hello", "it says hello");
    }

    /** @param withSurprises whether to send fields and messages that the bot can't know, and must ignore */
    void play(Setup setup, int number, boolean withSurprises) throws Failure, InterruptedException {
        surprising = withSurprises;
        answered = false;
        Narrator narrator = new Narrator();
        RandomGenerator random = setup.chance();
        Transcript transcript = new Transcript();
        Match match = new Match(setup, random, transcript);
        Seat seat = new Seat(setup, number, transcript, event -> {});
        int[] scratch = new int[setup.game().traits().moveCodes()];
        Step step = match.on(new Event.Began());
        send(narrator.start(seat));
        while (step instanceof Step.Turn turn) {
            if (turn.seat() != number) {
                step = match.on(moved(Moves.random(turn.state(), scratch, random), turn, 0));
            } else if (turn.clock().moves() == MOST_TURNS) {
                step = match.on(new Event.Failed(number, Reason.RESIGN, "the check has seen enough", ""));
            } else {
                step = match.on(ask(narrator, seat, turn));
            }
        }
        send(narrator.end(seat, match.record(0)));
    }

    /** Tells whether the bot leaves when its input closes. */
    boolean dismiss() throws InterruptedException {
        bot.hangUp();
        long deadline = System.nanoTime() + EXTRA_WAIT;
        Heard heard = bot.next(deadline);
        while (heard != Nothing.CLOSED && heard != Nothing.SILENCE) {
            heard = bot.next(deadline);
        }
        return heard == Nothing.CLOSED;
    }

    private Event ask(Narrator narrator, Seat seat, Step.Turn turn) throws Failure, InterruptedException {
        if (surprising) {
            bot.send("{\"type\":\"news\",\"text\":\"a message from a later version\"}");
            send(Message.Problem.ofTurn(ErrorCode.STALE_TURN, "only a test: any bot may get an error", id));
        }
        send(narrator.turn(seat, turn, ++id, 0));
        long asked = System.nanoTime();
        Message reply = await(this::isReply, asked + turn.clock().limitNanos() + EXTRA_WAIT, "its move");
        long nanos = System.nanoTime() - asked;
        if (reply == null) {
            throw silence(this::isReply, "its move");
        }
        answered = true;
        if (nanos > turn.clock().limitNanos()) {
            String took = "it took " + nanos / 1_000_000 + " ms for a move, with ";
            throw new Failure("timeout", took + turn.clock().allowance() + ": mind timeMs");
        }
        if (!(reply instanceof Message.Move move)) {
            findings.add(WARNING, "resign", "it resigned");
            return new Event.Failed(turn.seat(), Reason.RESIGN, "resigned", "");
        }
        Game game = seat.setup().game();
        if (!narrator.wasOffered(game.move(move.move()))) {
            String legal = String.join(" ", Moves.names(game, Moves.legal(game, turn.state())));
            throw new Failure("illegal_move", BadInput.quote(move.move()) + " is illegal: the turn offered " + legal);
        }
        return moved(game.move(move.move()), turn, nanos);
    }

    private boolean isReply(Message message) {
        return (message instanceof Message.Move move && move.id() == id)
                || (message instanceof Message.Resign resign && resign.id() == id);
    }

    /** The awaited message, or null at the deadline. Whatever else comes is noted. */
    private @Nullable Message await(Predicate<Message> awaited, long deadline, String what)
            throws Failure, InterruptedException {
        wasRefused = false;
        for (Heard heard = bot.next(deadline); heard != Nothing.SILENCE; heard = bot.next(deadline)) {
            if (heard instanceof Said said && awaited.test(said.message())) {
                return said.message();
            } else if (heard instanceof Said said) {
                noteUnwanted(said.message());
            } else if (heard instanceof Garbled garbled) {
                String advice = id == 0 || isAttempt(garbled) ? "" : ". Print remarks to stderr";
                findings.add(
                        id == 0 ? WARNING : ERROR,
                        "bad_message",
                        "it sent " + BadInput.quote(garbled.line()) + ", but " + garbled.why() + advice);
                wasRefused |= isAttempt(garbled);
            } else if (heard == Nothing.CLOSED) {
                throw new Failure("crash", "it exited or closed its output before " + what);
            } else if (id > 0) {
                throw new Failure("too_large", Message.Problem.tooLarge().message());
            }
        }
        return null;
    }

    private void noteUnwanted(Message message) {
        if (message instanceof Message.Ping) {
            send(new Message.Pong());
        } else if (id == 0) {
            findings.add(ERROR, "hello", "it sent another message before hello, which must come first");
        } else if (message instanceof Message.Move move) {
            findings.add(
                    ERROR,
                    "stale_turn",
                    "it sent a move with id " + move.id() + " while the open turn had id " + id
                            + ": answer each turn once, with its id");
        } else if (!(message instanceof Message.Seek)) {
            findings.add(ERROR, "bad_message", "after hello, a bot sends only seek, move, resign or ping");
        }
    }

    /** A program's buffer is written out when it exits, so what appears only then was never flushed. */
    private Failure silence(Predicate<Message> awaited, String what) throws InterruptedException {
        bot.hangUp();
        long deadline = System.nanoTime() + EXTRA_WAIT;
        for (Heard heard = bot.next(deadline); !(heard instanceof Nothing); heard = bot.next(deadline)) {
            if (heard instanceof Said said && awaited.test(said.message())) {
                return new Failure(
                        "unflushed",
                        what + " came only once its input was closed: end each message with a"
                                + " newline, and flush stdout");
            }
        }
        String why = wasRefused ? ", because its line was refused" : ". If it was printed, flush stdout";
        return new Failure("timeout", what + " never came in time" + why);
    }

    /** Whether a line was meant as a message, and not as a remark. */
    private static boolean isAttempt(Garbled garbled) {
        return garbled.line().startsWith("{");
    }

    private void send(Message message) {
        String line = Encoder.text(message);
        bot.send(surprising ? "{\"later\":{\"field\":[1,null]}," + line.substring(1) : line);
    }

    private static Event moved(int move, Step.Turn turn, long nanos) {
        return new Event.Moved(new Ply(move, turn.seat(), nanos, 0, Double.NaN, 0));
    }
}
