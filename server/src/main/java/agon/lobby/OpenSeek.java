package agon.lobby;

import agon.message.Message.Problem;
import org.jspecify.annotations.Nullable;

/** What is left of a bot's seek. It belongs to the lobby's thread. */
public final class OpenSeek {
    private static final long ENDLESS = Long.MAX_VALUE;

    final Pairing pairing;

    private final Bot bot;
    private long left;
    private int nextSeat;

    OpenSeek(Bot bot, Pairing pairing, int firstSeat) {
        this.bot = bot;
        this.pairing = pairing;
        this.nextSeat = firstSeat;
    }

    public Bot bot() {
        return bot;
    }

    /** Whether a match could start for it now. */
    public boolean isOpen() {
        return !isOver() && !bot.isBooked && bot.hasVacancy();
    }

    public boolean isOver() {
        return left == 0;
    }

    /** The seat that is due to it, as seats alternate. */
    public int seat(int seats) {
        return nextSeat % seats;
    }

    /** Notes that one of its matches is starting. */
    public void grant(int seat) {
        left -= left == ENDLESS ? 0 : 1;
        nextSeat = seat + 1;
        bot.sat(seat);
    }

    public void drop() {
        left = 0;
    }

    /** Drops it and tells the bot why, unless it is over already. */
    void drop(Problem why) {
        BotConnection connection = bot.connection();
        if (!isOver() && connection != null) {
            connection.link().send(why);
        }
        drop();
    }

    void add(@Nullable Integer matches) {
        left = matches == null || left == ENDLESS ? ENDLESS : left + matches;
    }
}
