package agon.handin;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a platform says of one submission. It is for the organiser alone.
 *
 * @param handedIn null unless the platform says, as Gradescope does
 * @param late whether the platform marks it so, as Canvas does
 * @param lastChanged the date of its newest file, or null if it has none
 */
public record Receipt(
        List<Student> students,
        @Nullable Instant handedIn,
        boolean late,
        @Nullable Instant lastChanged) {
    /** A field is empty where the platform doesn't say. */
    public record Student(String name, String id, String email) {}

    /** When it was handed in, as nearly as is known. */
    public Instant bestTime() {
        return handedIn != null ? handedIn : Objects.requireNonNullElseGet(lastChanged, Instant::now);
    }
}
