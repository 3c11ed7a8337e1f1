package agon.access;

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

    public Identity asBot() {
        return new Identity(name, key, tokenHash);
    }

    /** Its owner in a browser, who must not displace the running bot. No name has a key with a line break. */
    public Identity inPerson() {
        return new Identity(name + " (in person)", key + "\nin person", tokenHash);
    }

    public boolean isRevoked() {
        return tokenHash == null;
    }
}
