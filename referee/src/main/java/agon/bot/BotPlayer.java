package agon.bot;

import agon.clock.Alarm;
import agon.clock.Timekeeper;
import agon.link.Link;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Reason;
import agon.match.Seat;
import agon.match.Step.Turn;
import agon.message.ErrorCode;
import agon.message.Info;
import agon.message.Message;
import agon.message.Message.Problem;
import agon.spec.BadInput;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One seat of one match within a {@link Conversation}: its open turn, and the deadline for it. */
final class BotPlayer implements Player {
    private static final long SHORTEST_EXTENSION = TimeUnit.MILLISECONDS.toNanos(1);

    private final Conversation bot;
    private final Timekeeper time;
    private final CompletionStage<?> stored;
    private final Alarm alarm;
    private final Narrator narrator = new Narrator();
    private @Nullable Seat seat;
    private @Nullable Turn turn;
    private long id;
    private long askedAt;

    BotPlayer(Conversation bot, Timekeeper time, CompletionStage<?> stored) {
        this.bot = bot;
        this.time = time;
        this.stored = stored;
        this.alarm = new Alarm(time, this::lookAgain);
    }

    @Override
    public void start(Seat given) {
        synchronized (bot) {
            seat = given;
            bot.send(narrator.start(given));
        }
    }

    @Override
    public void ask(Turn asked) {
        synchronized (bot) {
            turn = asked;
            id = bot.openTurn(this);
            Message message = narrator.turn(seat(), asked, id, 0);
            askedAt = time.now();
            if (asked.clock().isTimed()) {
                alarm.set(askedAt + asked.clock().limitNanos());
            }
            bot.send(message);
        }
    }

    @Override
    public void end(MatchRecord record) {
        synchronized (bot) {
            stopAsking();
        }
        var unused = stored.whenComplete((done, failure) -> {
            if (failure == null) {
                bot.dismiss(this, () -> bot.send(narrator.end(seat(), record)));
            } else {
                abandon();
            }
        });
    }

    @Override
    public void abandon() {
        bot.dismiss(this, () -> {
            stopAsking();
            if (seat != null) {
                bot.send(narrator.abandoned(seat));
            }
        });
    }

    /** Tells a new link all that an old one was told. */
    void catchUp() {
        if (seat != null) {
            bot.send(narrator.restart(seat));
            if (turn != null) {
                bot.send(narrator.turn(seat, turn, id, time.now() - askedAt));
            }
        }
    }

    /** Closes the open turn with a move or else a resignation, and returns the call that tells the referee. */
    Runnable answer(Message.@Nullable Move reply) {
        // A reply that is read before the deadline's second look was on time, however long it waited to be read.
        long charged = Objects.requireNonNull(bot.link()).charge(time.now() - askedAt);
        long nanos = Math.min(charged, Objects.requireNonNull(turn).clock().limitNanos());
        closeTurn();
        Seat mine = seat();
        if (reply == null) {
            return () -> mine.forfeit(Reason.RESIGN, "resigned", "");
        }
        int move = mine.setup().game().move(reply.move());
        if (!narrator.wasOffered(move)) {
            String detail = "played " + BadInput.quote(reply.move()) + ", which was not among the legal moves";
            bot.send(Problem.ofTurn(ErrorCode.ILLEGAL_MOVE, "you " + detail, id));
            return () -> {
                mine.log(reply.info().text(), false);
                mine.forfeit(Reason.ILLEGAL, detail, "");
            };
        }
        Info info = reply.info();
        return () -> {
            mine.log(info.text(), false);
            mine.move(move, nanos, info.depth(), info.value(), info.nodes());
        };
    }

    private void lookAgain() {
        Link link;
        synchronized (bot) {
            link = bot.link();
        }
        if (link == null) {
            callTime();
        } else {
            link.afterNextRead(this::callTime);
        }
    }

    private void callTime() {
        boolean away;
        String detail;
        synchronized (bot) {
            if (turn == null || time.now() - askedAt < turn.clock().limitNanos()) {
                return;
            }
            Link link = bot.link();
            long limit = turn.clock().limitNanos();
            long left = link == null ? 0 : limit - link.usedSoFar(time.now() - askedAt, limit);
            if (left > 0) {
                alarm.set(time.now() + Math.max(left, SHORTEST_EXTENSION));
                return;
            }
            away = link == null;
            Problem clue = bot.lastRefusal();
            detail = (away ? "was not connected when its time ran out, after " : "made no move in ")
                    + turn.clock().allowance()
                    + (clue == null ? "" : "; its last line was refused, because " + clue.message());
            closeTurn();
        }
        seat().forfeit(away ? Reason.DISCONNECT : Reason.TIMEOUT, detail, "");
    }

    private void closeTurn() {
        bot.closeTurn(id);
        turn = null;
    }

    private void stopAsking() {
        closeTurn();
        alarm.close();
    }

    private Seat seat() {
        return Objects.requireNonNull(seat);
    }
}
