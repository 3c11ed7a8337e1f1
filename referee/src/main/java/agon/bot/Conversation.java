package agon.bot;

import agon.clock.Timekeeper;
import agon.link.Link;
import agon.match.Player;
import agon.message.ErrorCode;
import agon.message.Message;
import agon.message.Message.Problem;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is said to one bot after its {@code hello}, in all of its matches. It outlives its link: matches and
 * clocks go on while the bot is away, and a new link is brought up to date.
 *
 * <p>Any thread may call it. Its lock also guards its players, and is never held while calling a referee or the
 * listener, because they go on to call other conversations.
 */
public final class Conversation {
    /** What a conversation can't deal with by itself. */
    public interface Listener {
        default void seek(Message.Seek seek) {}

        /** A match has left the conversation, so there may be room for another. */
        default void vacated() {}
    }

    private final Timekeeper time;
    private final Listener listener;
    private final Set<BotPlayer> players = new LinkedHashSet<>(2);
    private final Map<Long, BotPlayer> openTurns = new HashMap<>(2);
    private @Nullable Link link;
    private int parallel;
    private long lastId;
    private @Nullable Problem lastRefusal;

    public Conversation(Timekeeper time, Listener listener) {
        this.time = time;
        this.listener = listener;
    }

    /** Answers an accepted {@code hello}. The link replaces any other, and gets each match and open turn again. */
    public synchronized void attach(Link newLink, Message.Welcome welcome, int newParallel) {
        Link old = link;
        link = newLink;
        parallel = newParallel;
        if (old != null) {
            old.send(Problem.of(ErrorCode.REPLACED, "this bot has connected again from elsewhere"));
            old.close();
        }
        send(welcome);
        players.forEach(BotPlayer::catchUp);
    }

    /** Notes that a link has closed, and tells whether that leaves the bot away. It doesn't if it was replaced. */
    public synchronized boolean detach(Link closed) {
        if (link == closed) {
            link = null;
        }
        return link == null;
    }

    /** How many more matches the bot will take: none while it is away. */
    public synchronized int vacancies() {
        return link == null ? 0 : Math.max(0, parallel - players.size());
    }

    /** Whether the bot is away and has no match left, so that the conversation can be forgotten. */
    public synchronized boolean isOver() {
        return link == null && players.isEmpty();
    }

    /**
     * Takes up one of the {@link #vacancies} until the player is told the end of its match or is abandoned. If the bot
     * has only just left, its clock runs as in any other match.
     *
     * @param stored {@code end} is held back until this completes; if it fails, the bot hears that the match is void
     */
    public synchronized Player reserve(CompletionStage<?> stored) {
        BotPlayer player = new BotPlayer(this, time, stored);
        players.add(player);
        return player;
    }

    /** Handles a message from the bot. A move is refereed on the calling thread. */
    public void receive(Link from, Message message) {
        if (message instanceof Message.Move move) {
            answer(from, move.id(), move);
        } else if (message instanceof Message.Resign resign) {
            answer(from, resign.id(), null);
        } else if (message instanceof Message.Seek seek) {
            listener.seek(seek);
        } else if (message instanceof Message.Ping) {
            from.send(new Message.Pong());
        } else if (!(message instanceof Message.Pong)) {
            refuse(from, Problem.of(ErrorCode.BAD_MESSAGE, "after hello, a bot sends only seek, move, resign or ping"));
        }
    }

    /** Answers a line that can't be accepted. Clocks run on, and a time-out that follows names this as a clue. */
    public synchronized void refuse(Link from, Problem problem) {
        lastRefusal = problem;
        from.send(problem);
    }

    private void answer(Link from, long id, Message.@Nullable Move move) {
        Runnable report;
        synchronized (this) {
            BotPlayer player = from == link ? openTurns.get(id) : null;
            if (player == null) {
                String why = id > 0 && id <= lastId ? " is over" : " was never sent: copy the id of the turn";
                refuse(from, Problem.ofTurn(ErrorCode.STALE_TURN, "turn " + id + why, id));
                return;
            }
            report = player.answer(move);
        }
        report.run();
    }

    // The rest is for players, which hold the lock.

    long openTurn(BotPlayer player) {
        lastRefusal = null;
        openTurns.put(++lastId, player);
        return lastId;
    }

    void closeTurn(long id) {
        openTurns.remove(id);
    }

    @Nullable
    Link link() {
        return link;
    }

    @Nullable
    Problem lastRefusal() {
        return lastRefusal;
    }

    void send(Message message) {
        if (link != null) {
            link.send(message);
        }
    }

    /** Runs a player's last words under the lock, and then frees its place. */
    void dismiss(BotPlayer player, Runnable lastWords) {
        synchronized (this) {
            if (!players.remove(player)) {
                return;
            }
            lastWords.run();
        }
        listener.vacated();
    }
}
