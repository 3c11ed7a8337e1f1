package agon.match;

import java.util.function.Consumer;

/** A player's place in a match, and its way to the referee. Any thread may use it, but not while holding a lock. */
public record Seat(Setup setup, int number, Transcript transcript, Consumer<Event> referee) {

    public Entrant entrant() {
        return setup.seats().get(number);
    }

    /** The arguments are those of a {@link Ply}. */
    public void move(int move, long nanos, int depth, double value, long nodes) {
        referee.accept(new Event.Moved(new Ply(move, number, nanos, depth, value, nodes)));
    }

    public void forfeit(Reason reason, String detail, String stderr) {
        referee.accept(new Event.Failed(number, reason, detail, stderr));
    }

    public void abort(Throwable cause) {
        referee.accept(new Event.Aborted(cause));
    }
}
