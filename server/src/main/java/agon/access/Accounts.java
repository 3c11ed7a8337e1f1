package agon.access;

import agon.spec.BadInput;
import agon.spec.Names;
import agon.store.Database;
import agon.store.Sql;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** The registered bots. A token exists only in the answer to {@link #add}: the store keeps its hash. */
public record Accounts(Database database) {
    /** Too many to guess, so a fast hash with no salt is enough. */
    private static final int TOKEN_BYTES = 20;

    private static final String REVISION = "(SELECT coalesce(max(revision), 0) FROM bots)";
    private static final String NEXT_REVISION = REVISION + " + 1";

    /** A new token, to be shown once. */
    public record Issued(String name, String token) {}

    /** Registers all of these names or none. One whose token was revoked gets a new token, and keeps its results. */
    public List<Issued> add(List<String> names, boolean isAdmin) {
        SecureRandom random = new SecureRandom();
        return database.write(sql -> {
            List<Issued> issued = new ArrayList<>();
            for (String name : names) {
                byte[] secret = new byte[TOKEN_BYTES];
                random.nextBytes(secret);
                issued.add(add(
                        sql,
                        BotNames.checked(name),
                        isAdmin,
                        "agon_" + HexFormat.of().formatHex(secret)));
            }
            GuestEntries.retireRegistered(sql);
            return issued;
        });
    }

    /** Revokes the tokens of all of these names or none. */
    public void revoke(List<String> names) {
        database.write(sql -> {
            for (String name : names) {
                String revoke = "UPDATE bots SET token = NULL, revision = " + NEXT_REVISION + " WHERE key = ?";
                if (sql.update(revoke, BotNames.key(name)) == 0) {
                    String hint = Names.nearest(
                                    name, all().stream().map(Account::name).toList())
                            .map(near -> " Did you mean " + BadInput.quote(near) + "?")
                            .orElse("");
                    throw new BadInput("no bot is registered as " + BadInput.quote(name) + "." + hint);
                }
            }
            return names;
        });
    }

    public Optional<Account> byName(String name) {
        return select("WHERE key = ?", BotNames.key(name)).stream().findFirst();
    }

    public Optional<Account> byToken(String token) {
        return select("WHERE token = ?", hash(token.strip())).stream().findFirst();
    }

    /** In order of name. */
    public List<Account> all() {
        return select("ORDER BY key");
    }

    /** The first bots that may play, of those whose keys come after this one. Organisers aren't among them. */
    public List<Account> players(String afterKey, int limit) {
        return select("WHERE token NOT NULL AND NOT admin AND key > ? ORDER BY key LIMIT ?", afterKey, limit);
    }

    /** That of the latest change. */
    public long revision() {
        return database.read(sql -> sql.number("SELECT " + REVISION));
    }

    /** The latest change last. */
    public List<Account> changedSince(long revision) {
        return select("WHERE revision > ? ORDER BY revision", revision);
    }

    /** SHA-256, in hexadecimal. */
    public static String hash(String text) {
        return DigestUtils.sha256Hex(text);
    }

    private static Issued add(Sql sql, String name, boolean isAdmin, String token) throws SQLException {
        int changed = sql.update(
                "INSERT INTO bots VALUES (?1, ?2, ?3, ?4, ?5, " + NEXT_REVISION + ") ON CONFLICT (key) DO UPDATE"
                        + " SET name = ?2, admin = ?3, token = ?4, revision = excluded.revision WHERE token IS NULL",
                BotNames.key(name),
                name,
                isAdmin,
                hash(token),
                System.currentTimeMillis());
        if (changed == 0) {
            throw new BadInput(BadInput.quote(name)
                    + " is registered already. For a new token, use 'agon bots revoke' and then add it again");
        }
        return new Issued(name, token);
    }

    private List<Account> select(String clauses, Object... parameters) {
        return database.read(sql -> sql.list("SELECT * FROM bots " + clauses, Accounts::account, parameters));
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(
                row.getString("name"),
                row.getString("key"),
                row.getBoolean("admin"),
                row.getString("token"),
                Instant.ofEpochMilli(row.getLong("created")),
                row.getLong("revision"));
    }
}
