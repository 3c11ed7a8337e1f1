package agon.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A registered bot or organiser.
 *
 * @param tokenHash null once the token is revoked; the name stays taken, so that no guest can use it
 * @param revision higher than that of every account that changed earlier
 */
public record Account(
        String name, String key, boolean isAdmin, @Nullable String tokenHash, Instant created, long revision) {

    public boolean isRevoked() {
        return tokenHash == null;
    }
}
