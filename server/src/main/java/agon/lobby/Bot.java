package agon.lobby;

import agon.access.Identity;
import agon.bot.Conversation;
import agon.clock.Timekeeper;
import agon.message.ErrorCode;
import agon.message.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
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
    final AtomicInteger matches = new AtomicInteger();

    /** Its claim on the cores of the server's own agents. */
    final Executor share;

    /** Whether its vacancies are kept for a tournament's fixtures. */
    boolean isBooked;

    private final Lobby lobby;
    private final Conversation conversation;
    private final Deque<Wish> wishes = new ArrayDeque<>(1);
    private volatile Identity identity;
    private volatile @Nullable Visitor visitor;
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
        Visitor now = visitor;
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
        return conversation.vacancies() > 0 && (playing() == 0 || !lobby.floor().isCrowded());
    }

    /** Asks for matches, without end if their number is null. Wishes for the same thing add up. */
    public void wish(Pairing pairing, @Nullable Integer count) {
        wishes.removeIf(Wish::isOver);
        Objects.requireNonNullElseGet(wishFor(pairing), () -> newWish(pairing)).add(count);
        lobby.wake(this);
    }

    Identity identity() {
        return identity;
    }

    @Nullable
    Visitor visitor() {
        return visitor;
    }

    @Nullable
    Wish wishFor(Pairing pairing) {
        for (Wish wish : wishes) {
            if (wish.pairing.equals(pairing)) {
                return wish;
            }
        }
        return null;
    }

    /** Fills its vacancies, from each wish in turn. */
    void pursueWishes() {
        for (int fruitless = 0; fruitless < wishes.size() && hasVacancy(); ) {
            Wish wish = wishes.remove();
            if (!wish.isOver()) {
                wishes.add(wish);
                fruitless = wish.pairing.start(wish) ? 0 : fruitless + 1;
            }
        }
    }

    /** So that seats alternate even for a bot that seeks one match at a time. */
    void sat(int seat) {
        nextSeat = seat + 1;
    }

    void attach(Visitor arrived, Identity who, Message.Welcome welcome, int parallel) {
        dropWishes();
        identity = who;
        visitor = arrived;
        nextSeat = arrived.firstSeat();
        conversation.attach(arrived.link(), welcome, parallel);
    }

    void detach(Visitor gone) {
        conversation.detach(gone.link());
        visitor = null;
        dropWishes();
    }

    private Wish newWish(Pairing pairing) {
        if (wishes.size() >= MOST_SEEKS) {
            throw new Refused(ErrorCode.RATE_LIMITED, "a bot may have at most " + MOST_SEEKS + " different seeks open");
        }
        Wish wish = new Wish(this, pairing, nextSeat);
        pairing.join(wish);
        wishes.add(wish);
        return wish;
    }

    private void dropWishes() {
        wishes.forEach(Wish::drop);
        wishes.clear();
    }
}
