package agon.match;

import java.util.function.Consumer;

/**
 * A player's place in a match, and its way to the referee. Any thread may use it, but not while holding a lock.
 *
 * @param seed for the player's own random choices
 */
public record Seat(Setup setup, int number, long seed, Transcript transcript, Consumer<Event> referee) {
    /** The same seat, for a player whose events pass through someone else on their way to the referee. */
    public Seat through(Consumer<Event> listener) {
        return new Seat(setup, number, seed, transcript, listener);
    }

    public Entrant entrant() {
        return setup.seats().get(number);
    }

    /** The arguments are those of a {@link Ply}. */
    public void move(int move, long nanos, int depth, double value, long nodes) {
        referee.accept(new Event.Moved(new Ply(move, number, nanos, depth, value, nodes)));
    }

    /** The arguments are those of {@link Event.Logged}. */
    public void log(String text, boolean isStderr) {
        if (!text.isEmpty()) {
            referee.accept(new Event.Logged(number, text, isStderr));
        }
    }

    public void forfeit(Reason reason, String detail, String stderr) {
        referee.accept(new Event.Failed(number, reason, detail, stderr));
    }

    public void abort(Throwable cause) {
        referee.accept(new Event.Aborted(cause));
    }
}
