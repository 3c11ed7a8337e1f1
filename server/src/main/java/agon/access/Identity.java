package agon.access;

import agon.store.Account;
import org.jspecify.annotations.Nullable;

/**
 * Who a bot is.
 *
 * @param key as {@link BotNames#key} gives it
 * @param tokenHash null for a guest
 */
public record Identity(String name, String key, @Nullable String tokenHash) {
    public static Identity of(Account bot) {
        return new Identity(bot.name(), bot.key(), bot.tokenHash());
    }

    /** A bot's owner in a browser, who must not displace the running bot. No name has a key with a line break. */
    public static Identity inPerson(Account bot) {
        return new Identity(bot.name() + " (in person)", bot.key() + "\nin person", bot.tokenHash());
    }

    public boolean isGuest() {
        return tokenHash == null;
    }
}
