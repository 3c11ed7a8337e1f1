package agon.store;

import agon.spec.BadInput;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The table of registered bots. It never sees a token, only its hash. */
public final class AccountRows {
    private static final String REVISION = "(SELECT coalesce(max(revision), 0) FROM bots)";
    private static final String NEXT_REVISION = REVISION + " + 1";

    /** A name to register. */
    public record Registration(String name, String key, String tokenHash) {}

    private final Database database;

    AccountRows(Database database) {
        this.database = database;
    }

    /** Registers all of these names or none. One whose token was revoked gets the new token, and keeps its results. */
    public void add(List<Registration> bots, boolean isAdmin) {
        database.write(sql -> {
            for (Registration bot : bots) {
                add(sql, bot, isAdmin);
            }
            return GuestEntries.retireRegistered(sql);
        });
    }

    /** Revokes the tokens of the bots with these keys, in one commit. */
    public void revoke(List<String> keys) {
        database.write(sql -> {
            for (String key : keys) {
                sql.update("UPDATE bots SET token = NULL, revision = " + NEXT_REVISION + " WHERE key = ?", key);
            }
            return keys;
        });
    }

    public Optional<Account> byKey(String key) {
        return select("WHERE key = ?", key).stream().findFirst();
    }

    public Optional<Account> byTokenHash(String hash) {
        return select("WHERE token = ?", hash).stream().findFirst();
    }

    /** In order of name. */
    public List<Account> all() {
        return select("ORDER BY key");
    }

    /** The first bots that may play, of those whose keys come after this one. Organisers aren't among them. */
    public List<Account> players(String afterKey, int limit) {
        return select("WHERE token NOT NULL AND NOT admin AND key > ? ORDER BY key LIMIT ?", afterKey, limit);
    }

    /** The revision of the latest change. */
    public long revision() {
        return database.read(sql -> sql.number("SELECT " + REVISION));
    }

    /** The latest change last. */
    public List<Account> changedSince(long revision) {
        return select("WHERE revision > ? ORDER BY revision", revision);
    }

    private static void add(Sql sql, Registration bot, boolean isAdmin) throws SQLException {
        int changed = sql.update(
                "INSERT INTO bots VALUES (?1, ?2, ?3, ?4, ?5, " + NEXT_REVISION + ") ON CONFLICT (key) DO UPDATE"
                        + " SET name = ?2, admin = ?3, token = ?4, revision = excluded.revision WHERE token IS NULL",
                bot.key(),
                bot.name(),
                isAdmin,
                bot.tokenHash(),
                System.currentTimeMillis());
        if (changed == 0) {
            throw new BadInput(BadInput.quote(bot.name())
                    + " is registered already. For a new token, use 'agon bots revoke' and then add it again");
        }
    }

    private List<Account> select(String clauses, Object... parameters) {
        return database.read(sql -> sql.list("SELECT * FROM bots " + clauses, AccountRows::account, parameters));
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
