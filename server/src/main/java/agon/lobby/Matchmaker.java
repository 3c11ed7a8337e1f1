package agon.lobby;

/** A tournament or ladder, as the lobby sees it. Every call comes on the lobby's thread. */
public interface Matchmaker {
    default void arrived(Bot bot) {}

    /** Starts what fixtures it can for a bot, and says whether more are due, before which its seeks must wait. */
    default boolean offer(Bot bot) {
        return false;
    }

    /** The lobby calls this after each batch of offers, so that work on many bots can be done together. */
    default void settle() {}

    /** Comes many times a second, with the time by {@link agon.clock.Timekeeper}. */
    void tick(long now);
}
