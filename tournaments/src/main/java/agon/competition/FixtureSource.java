package agon.competition;

import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.PreparedFixture;
import java.util.List;
import java.util.Optional;

/** A competition in play: it gives a run its fixtures, and takes their results. Only that run's thread may call it. */
public interface FixtureSource {
    /** Fixtures that are compared with each other, or none if nothing can be played now. */
    List<PreparedFixture> next();

    /** The match is on the disk. */
    default void played(PreparedFixture fixture, Result result) {}

    /** Hears that a match was cancelled or that its arena failed, and tells whether the run can go on. */
    boolean unplayed(PreparedFixture fixture, Throwable cause);

    /**
     * Looks for news from outside, such as a withdrawal, a few times a second.
     *
     * @return whether some matches in play may no longer be {@link #wants wanted}
     */
    default boolean review() {
        return false;
    }

    default boolean wants(Fixture fixture) {
        return true;
    }

    /** Whether more fixtures may come, even if it has none now and no match is in play. */
    boolean expectsMore();

    /** Whether the outcome is known, so that the matches in play no longer matter. */
    default boolean isDecided() {
        return false;
    }

    /** Notes in the store that the competition is over. */
    default void finish() {}

    /** How many matches are expected in all, or -1 if that isn't known. */
    default long planned() {
        return -1;
    }

    /** A few words on how it is going, for a progress bar. */
    default String remark() {
        return "";
    }

    /** Which matches the public must not see yet. Any thread may use it. */
    default Optional<Embargo> embargo() {
        return Optional.empty();
    }
}
