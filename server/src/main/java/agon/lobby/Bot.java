package agon.lobby;

import agon.access.Identity;
import agon.bot.Conversation;
import agon.clock.TimeControl;
import agon.clock.Timekeeper;
import agon.match.Player;
import agon.message.ErrorCode;
import agon.message.Message;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A bot that is connected, or is away in the middle of a match. Any thread may ask who and where it is. The rest belongs
 * to the lobby's thread.
 */
public final class Bot {
    public static final int MOST_SEEKS = 32;

    final AtomicBoolean isAwake = new AtomicBoolean();
    private final AtomicInteger matches = new AtomicInteger();

    /** Its claim on the cores of the server's own agents. */
    final Executor share;

    /** Whether its vacancies are kept for a tournament's fixtures. */
    boolean isBooked;

    private final Lobby lobby;
    private final Conversation conversation;
    private final Deque<OpenSeek> seeks = new ArrayDeque<>(1);
    private volatile Identity identity;
    private volatile @Nullable BotConnection connection;
    private int nextSeat;

    Bot(Lobby lobby, Identity identity, Executor share) {
        this.lobby = lobby;
        this.identity = identity;
        this.share = share;
        conversation = new Conversation(Timekeeper.system(), new Conversation.Listener() {
            @Override
            public void vacated() {
                matches.decrementAndGet();
                lobby.wake(Bot.this);
            }
        });
    }

    public String name() {
        return identity.name();
    }

    public String key() {
        return identity.key();
    }

    public boolean isGuest() {
        return identity.isGuest();
    }

    /** Whether it is connected, and is a bot and not a person. */
    public boolean isPresent() {
        BotConnection now = connection;
        return now != null && !now.isPerson();
    }

    /** How many matches it is in. */
    public int playing() {
        return matches.get();
    }

    public Conversation conversation() {
        return conversation;
    }

    public boolean hasVacancy() {
        return conversation.vacancies() > 0
                && (playing() == 0 || !lobby.liveMatches().isCrowded());
    }

    /** Asks for matches, without end if their number is null. Seeks for the same thing add up. */
    public void seek(Pairing pairing, @Nullable Integer count) {
        seeks.removeIf(OpenSeek::isOver);
        if (seeks.size() >= MOST_SEEKS && seekFor(pairing) == null) {
            throw new Refused(ErrorCode.RATE_LIMITED, "a bot may have at most " + MOST_SEEKS + " different seeks open");
        }
        add(pairing, count);
    }

    /** Enters it without end where the organiser wants it to play, however many seeks of its own it has. */
    public void enter(Pairing pairing) {
        seeks.removeIf(OpenSeek::isOver);
        add(pairing, null);
    }

    /** Takes up one of its vacancies. The player holds back the end of its match until {@code stored} completes. */
    Player reserve(CompletionStage<Void> stored) {
        matches.incrementAndGet();
        return conversation.reserve(stored);
    }

    /** The time that its connection needs for a turn to go out and the reply to come back. */
    Duration lag() {
        BotConnection now = connection;
        return now == null ? TimeControl.MOST_MEASURED_LAG : now.link().lag();
    }

    Identity identity() {
        return identity;
    }

    @Nullable
    BotConnection connection() {
        return connection;
    }

    @Nullable
    OpenSeek seekFor(Pairing pairing) {
        for (OpenSeek seek : seeks) {
            if (seek.pairing.equals(pairing)) {
                return seek;
            }
        }
        return null;
    }

    /** Fills its vacancies, from each seek in turn. */
    void pursueSeeks() {
        for (int fruitless = 0; fruitless < seeks.size() && hasVacancy(); ) {
            OpenSeek seek = seeks.remove();
            if (!seek.isOver()) {
                seeks.add(seek);
                // A run that has failed gives the place straight back, and this loop would then never end.
                int before = playing();
                fruitless = seek.pairing.start(seek) && playing() > before ? 0 : fruitless + 1;
            }
        }
    }

    /** Remembers the seat, so that seats alternate even for a bot that seeks one match at a time. */
    void sat(int seat) {
        nextSeat = seat + 1;
    }

    void attach(BotConnection arrived, Identity who, Message.Welcome welcome, int parallel) {
        dropSeeks();
        identity = who;
        connection = arrived;
        nextSeat = arrived.firstSeat();
        conversation.attach(arrived.link(), welcome, parallel);
    }

    void detach(BotConnection gone) {
        conversation.detach(gone.link());
        connection = null;
        dropSeeks();
    }

    private void add(Pairing pairing, @Nullable Integer count) {
        Objects.requireNonNullElseGet(seekFor(pairing), () -> newSeek(pairing)).add(count);
        lobby.wake(this);
    }

    private OpenSeek newSeek(Pairing pairing) {
        OpenSeek seek = new OpenSeek(this, pairing, nextSeat);
        pairing.join(seek);
        seeks.add(seek);
        return seek;
    }

    private void dropSeeks() {
        seeks.forEach(OpenSeek::drop);
        seeks.clear();
    }
}
