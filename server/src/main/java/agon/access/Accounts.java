package agon.access;

import agon.spec.BadInput;
import agon.spec.Names;
import agon.store.Account;
import agon.store.AccountRows.Registration;
import agon.store.Store;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** The registered bots. A token exists only in the answer to {@link #add}: the store keeps its hash. */
public record Accounts(Store store) {
    /** Too many to guess, so a fast hash with no salt is enough. */
    private static final int TOKEN_BYTES = 20;

    /** What a guest's browser makes up, and gives in place of a token. */
    private static final Pattern PASS = Pattern.compile("guest_[0-9a-f]{40}");

    /** A new token, to be shown once. */
    public record Issued(String name, String token) {}

    /** Registers all of these names or none. One whose token was revoked gets a new token, and keeps its results. */
    public List<Issued> add(List<String> names, boolean isAdmin) {
        SecureRandom random = new SecureRandom();
        List<Issued> issued = new ArrayList<>();
        List<Registration> bots = new ArrayList<>();
        for (String written : names) {
            byte[] secret = new byte[TOKEN_BYTES];
            random.nextBytes(secret);
            String name = BotNames.checked(written);
            String token = "agon_" + HexFormat.of().formatHex(secret);
            issued.add(new Issued(name, token));
            bots.add(new Registration(name, BotNames.key(name), hash(token)));
        }
        store.accounts().add(bots, isAdmin);
        return issued;
    }

    /** Gives a registered bot a new token, in place of any that it has. */
    public Issued renew(Account bot) {
        revoke(List.of(bot.name()));
        return add(List.of(bot.name()), bot.isAdmin()).get(0);
    }

    /** Revokes the tokens of all of these names or none. */
    public void revoke(List<String> names) {
        for (String name : names) {
            if (byName(name).isEmpty()) {
                String hint = Names.nearest(
                                name, all().stream().map(Account::name).toList())
                        .map(near -> " Did you mean " + BadInput.quote(near) + "?")
                        .orElse("");
                throw new BadInput("no bot is registered as " + BadInput.quote(name) + "." + hint);
            }
        }
        store.accounts().revoke(names.stream().map(BotNames::key).toList());
    }

    public Optional<Account> byName(String name) {
        return store.accounts().byKey(BotNames.key(name));
    }

    public Optional<Account> byToken(String token) {
        return store.accounts().byTokenHash(hash(token.strip()));
    }

    /** The person in a browser who gave this token, or this guest's pass. */
    public Optional<Identity> person(String token, boolean mayBeGuest) {
        return mayBeGuest && isPass(token)
                ? Optional.of(Identity.withPass(token))
                : byToken(token).map(Identity::inPerson);
    }

    public static boolean isPass(String token) {
        return PASS.matcher(token).matches();
    }

    /** In order of name. */
    public List<Account> all() {
        return store.accounts().all();
    }

    /** The revision of the latest change. */
    public long revision() {
        return store.accounts().revision();
    }

    /** The latest change last. */
    public List<Account> changedSince(long revision) {
        return store.accounts().changedSince(revision);
    }

    /** SHA-256, in hexadecimal. */
    public static String hash(String text) {
        return DigestUtils.sha256Hex(text);
    }
}
