package agon.schedule;

import agon.match.Entrant;
import agon.result.Result;
import agon.spec.BadInput;
import java.util.List;
import java.util.Set;

/**
 * The fixtures of a tournament, made as they are needed. They depend on the definition and the results alone, never on
 * the order in which results arrive, so replaying stored results rebuilds a schedule exactly.
 */
public interface Schedule {
    long MAX_MATCHES = 1_000_000_000;

    /** One pairing's fixtures in one round. Empty when there are no more, or none until more results are in. */
    List<Fixture> next();

    /** Who plays a fixture that is in hand. A schedule may field players of its own, numbered after the entrants. */
    default List<Entrant> seats(Fixture fixture, List<Entrant> entrants) {
        Entrant[] seats = new Entrant[fixture.players().size()];
        for (int seat = 0; seat < seats.length; seat++) {
            seats[seat] = entrants.get(fixture.players().get(seat));
        }
        return List.of(seats);
    }

    /** How many matches are expected in all, as far as is known now, or -1 if the clock decides. */
    long planned();

    /** How many matches there can be at most. */
    default long most() {
        return planned();
    }

    /** Returns {@link #most}, or throws {@link BadInput} if that is too many. */
    default long checkedMost() {
        if (most() > MAX_MATCHES) {
            throw new BadInput("that is " + most() + " matches, and the limit is " + MAX_MATCHES);
        }
        return most();
    }

    /** The highest round that a fixture can have. */
    int mostRounds();

    /** Whether its rounds are of one size, so that what is still needed can be counted in rounds. */
    default boolean hasEqualRounds() {
        return true;
    }

    /** Whether results change which fixtures there are, or which of them count. */
    default boolean isAdaptive() {
        return true;
    }

    /** Whether a report must replay the results through it, to learn which of them count or how far each player got. */
    default boolean isNeededForReports() {
        return isAdaptive();
    }

    default void played(Fixture fixture, Result result) {}

    /** The fixture won't be played, because one of its players is among those that are gone. */
    default void walkover(Fixture fixture, Set<Integer> gone) {}

    /** The number of the first fixture that doesn't count, once the outcome is decided early. */
    default int cutoff() {
        return Integer.MAX_VALUE;
    }

    default boolean isDecided() {
        return cutoff() != Integer.MAX_VALUE;
    }

    /** How far a player got, where that and not its rating decides its place. Higher is better. */
    default int stage(int player) {
        return 0;
    }

    /** A few words on how it is going, for a progress bar. */
    default String remark() {
        return "";
    }
}
