package agon.upload;

import agon.store.StoredVersion;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A version as its author and organisers see it.
 *
 * @param state waiting, working or broken
 * @param test the ID of its first test match, once that has begun
 * @param queued while it waits, how many versions will be tested before it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record VersionView(
        long id,
        String name,
        String game,
        long ladder,
        int version,
        String submitted,
        String fingerprint,
        String state,
        String log,
        @Nullable Long test,
        @Nullable Integer queued) {

    public static VersionView of(StoredVersion stored, Intake intake) {
        return new VersionView(
                stored.id(),
                stored.name(),
                stored.game(),
                stored.ladder(),
                stored.version().number(),
                stored.version().submitted().toString(),
                stored.code().fingerprint(),
                stored.state().toString(),
                stored.log(),
                stored.test(),
                stored.state() == StoredVersion.State.WAITING ? intake.ahead(stored) : null);
    }
}
