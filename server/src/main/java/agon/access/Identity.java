package agon.access;

import org.jspecify.annotations.Nullable;

/**
 * Who a bot is.
 *
 * @param key as {@link BotNames#key} gives it
 * @param tokenHash null for a guest
 */
public record Identity(String name, String key, @Nullable String tokenHash) {
    public boolean isGuest() {
        return tokenHash == null;
    }
}
