package agon.access;

import agon.store.Account;
import agon.store.UnratedMatches;
import org.jspecify.annotations.Nullable;

/**
 * Who a bot is.
 *
 * @param key as {@link BotNames#key} gives it
 * @param tokenHash null for a guest, unless it has a pass
 */
public record Identity(String name, String key, @Nullable String tokenHash) {
    public static Identity of(Account bot) {
        return new Identity(bot.name(), bot.key(), bot.tokenHash());
    }

    /** A bot's owner in a browser, who must not displace the running bot. No name has a key with a line break. */
    public static Identity inPerson(Account bot) {
        return new Identity(bot.name() + UnratedMatches.IN_PERSON, bot.key() + "\nin person", bot.tokenHash());
    }

    /** A guest in a browser. Whoever comes with the same pass is the same person, and may return to their match. */
    static Identity withPass(String pass) {
        String hash = Accounts.hash(pass);
        return new Identity("guest-" + hash.substring(0, 8) + UnratedMatches.IN_PERSON, "\n" + hash, hash);
    }

    public boolean isGuest() {
        return tokenHash == null;
    }
}
