package agon.store;

import agon.match.Version;
import agon.submission.Submission;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One version of the code that an author has handed in to a server for a game.
 *
 * @param ladder where it was handed in
 * @param game as {@link agon.definition.Definition#publicGame}
 * @param key of its author, as in {@link Account}
 * @param isUploaded false if it came from the organiser's folder
 * @param log of its build, and why it is broken if it is; only its author and organisers may see it
 * @param test the ID of its first test match
 */
public record StoredVersion(
        Version version,
        long ladder,
        String game,
        String key,
        String name,
        boolean isUploaded,
        Submission code,
        State state,
        String log,
        @Nullable Long test) {

    /** What its build and its first test match have shown. */
    public enum State {
        WAITING,
        WORKING,
        BROKEN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public long id() {
        return version.id();
    }
}
