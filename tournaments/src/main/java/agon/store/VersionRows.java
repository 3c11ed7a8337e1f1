package agon.store;

import agon.match.Entrant;
import agon.match.Version;
import agon.spec.BadInput;
import agon.spec.Spec;
import agon.store.StoredVersion.State;
import agon.submission.Submission;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The versions that were handed in to a server, with their code. A game is given as in {@link StoredVersion}. */
public final class VersionRows {
    /** An author's latest version that works, or else the latest broken one. */
    private static final String IS_CURRENT = """
            id = (SELECT id FROM versions AS own WHERE own.game = authors.game AND own.key = authors.key AND state <> 'WAITING'
                  ORDER BY state = 'WORKING' DESC, number DESC LIMIT 1)
            """;

    /**
     * A version to store.
     *
     * @param bytes of its files, unpacked
     */
    public record NewVersion(
            long ladder, String game, String key, String name, boolean isUploaded, Submission code, long bytes) {}

    /** What an author has uploaded in some time. */
    public record Usage(int versions, long bytes) {}

    private final Database database;

    VersionRows(Database database) {
        this.database = database;
    }

    /** Gives it the next number, and returns once it is on the disk with its code. */
    public StoredVersion add(NewVersion version, Instant submitted) {
        byte[] zip = version.code().zip();
        long id = database.write(sql -> {
            long added = sql.number(
                    """
                    INSERT INTO versions (ladder, game, key, name, number, submitted, uploaded, spec, bytes, state)
                    VALUES (?1, ?2, ?3, ?4, (SELECT coalesce(max(number), 0) + 1 FROM versions WHERE game = ?2 AND key = ?3),
                        ?, ?, ?, ?, 'WAITING')
                    RETURNING id
                    """,
                    version.ladder(),
                    version.game(),
                    version.key(),
                    version.name(),
                    submitted.toEpochMilli(),
                    version.isUploaded(),
                    version.code().spec().toString(),
                    version.bytes());
            sql.update("INSERT INTO version_code VALUES (?, ?)", added, zip);
            return added;
        });
        return find(id).orElseThrow();
    }

    public void update(long id, State state, String log, @Nullable Long test) {
        database.write(sql -> sql.update(
                "UPDATE versions SET state = ?, log = ?, test = ? WHERE id = ?", state.name(), log, test, id));
    }

    public Optional<StoredVersion> find(long id) {
        return select("SELECT * FROM versions WHERE id = ?", id).stream().findFirst();
    }

    /** An author's latest versions, newest first. */
    public List<StoredVersion> of(String game, String key, int limit) {
        return select(
                "SELECT * FROM versions WHERE game = ? AND key = ? ORDER BY number DESC LIMIT ?", game, key, limit);
    }

    /** The same for all games, among those whose IDs are below {@code before}. With no key, everyone's. */
    public List<StoredVersion> before(long before, @Nullable String key, int limit) {
        return select(
                "SELECT * FROM versions WHERE id < ? AND key = coalesce(?, key) ORDER BY id DESC LIMIT ?",
                before,
                key,
                limit);
    }

    /** Each author's latest version, whether or not it works. */
    public List<StoredVersion> latest(String game) {
        return select(
                "SELECT * FROM versions WHERE id IN (SELECT max(id) FROM versions WHERE game = ? GROUP BY key)", game);
    }

    /** The latest that the organiser's folder gave an author. */
    public Optional<StoredVersion> latestFromFolder(String game, String key) {
        return select(
                        "SELECT * FROM versions WHERE game = ? AND key = ? AND NOT uploaded ORDER BY number DESC LIMIT 1",
                        game,
                        key)
                .stream()
                .findFirst();
    }

    /** The version that stands for an author: the latest that works, or else the latest broken one. */
    public Optional<StoredVersion> current(String game, String key) {
        return select(
                        "SELECT versions.* FROM (SELECT ? AS game, ? AS key) AS authors JOIN versions ON " + IS_CURRENT,
                        game,
                        key)
                .stream()
                .findFirst();
    }

    /** The same for every author but those whose token is revoked, in order of name. */
    public List<StoredVersion> current(String game) {
        String authors =
                "SELECT DISTINCT game, key FROM versions WHERE game = ? AND key NOT IN (SELECT key FROM bots WHERE token IS NULL)";
        return select(
                "SELECT versions.* FROM (" + authors + ") AS authors JOIN versions ON " + IS_CURRENT
                        + " ORDER BY authors.key",
                game);
    }

    /** Those that have yet to be built and tested, oldest first. */
    public List<StoredVersion> waiting() {
        return select("SELECT * FROM versions WHERE state = 'WAITING' ORDER BY id");
    }

    /** The games for which there are any. */
    public List<String> games() {
        return database.read(sql -> sql.list("SELECT DISTINCT game FROM versions", row -> row.getString(1)));
    }

    /** The ladders to which versions were handed in, newest first. */
    public List<Long> ladders() {
        String query = "SELECT id FROM tournaments WHERE id IN (SELECT ladder FROM versions) ORDER BY id DESC";
        return database.read(sql -> sql.list(query, row -> row.getLong(1)));
    }

    public Usage uploadedSince(String game, String key, Instant since) {
        String query =
                "SELECT count(*), total(bytes) FROM versions WHERE game = ? AND key = ? AND uploaded AND submitted > ?";
        return database.read(sql -> sql.first(
                        query, row -> new Usage(row.getInt(1), row.getLong(2)), game, key, since.toEpochMilli()))
                .orElseThrow();
    }

    public byte[] zip(long id) {
        return database.read(
                        sql -> sql.first("SELECT zip FROM version_code WHERE version = ?", row -> row.getBytes(1), id))
                .orElseThrow(() -> new BadInput("that version was deleted with its ladder"));
    }

    /** Puts a version's files where an arena finds them, unless they are there. */
    public void restore(StoredVersion version) {
        if (!version.code().isCached()) {
            version.code().restore(zip(version.id()));
        }
    }

    /**
     * Gives a version its entry in a ladder, in place of its author's earlier one, unless it has one already.
     *
     * @return the entrant's number, or nothing if the version is broken or the organiser has withdrawn its author
     */
    public Optional<Integer> enter(long ladder, StoredVersion version, Entrant entrant) {
        record Entry(int number, long versionId, @Nullable String departure) {}
        String query = """
                SELECT entrants.number, version_id, departure FROM entrants JOIN versions ON id = version_id
                WHERE tournament = ? AND key = ? ORDER BY entrants.number DESC LIMIT 1
                """;
        return database.write(sql -> {
            Entry last = sql.first(
                            query,
                            row -> new Entry(row.getInt(1), row.getLong(2), row.getString(3)),
                            ladder,
                            version.key())
                    .orElse(null);
            if (last != null) {
                if (last.versionId() == version.id()
                        || Departure.WITHDRAWN.name().equals(last.departure())) {
                    return last.departure() == null ? Optional.of(last.number()) : Optional.empty();
                }
                Tournaments.depart(sql, ladder, last.number(), Departure.REPLACED);
            }
            int number = DefinitionRows.insert(sql, ladder, entrant);
            if (version.state() == State.BROKEN) {
                Tournaments.markBroken(sql, ladder, number, version.log());
                return Optional.empty();
            }
            return Optional.of(number);
        });
    }

    /** Takes the broken versions out of a tournament that has entered them. They keep their rows, and their logs say why. */
    public void markBroken(long tournament) {
        database.write(sql -> sql.update("""
                UPDATE entrants SET departure = 'BROKEN', detail = (SELECT log FROM versions WHERE id = version_id)
                WHERE tournament = ? AND version_id IN (SELECT id FROM versions WHERE state = 'BROKEN')
                """, tournament));
    }

    /** Deletes the versions whose ladder is gone, but for those that another tournament has entered. */
    static void deleteUnused(Sql sql) throws SQLException {
        sql.script("""
                DELETE FROM versions WHERE ladder NOT IN (SELECT id FROM tournaments)
                    AND id NOT IN (SELECT version_id FROM entrants WHERE version_id NOT NULL);
                DELETE FROM version_code WHERE version NOT IN (SELECT id FROM versions);
                """);
    }

    private List<StoredVersion> select(String query, @Nullable Object... parameters) {
        return database.read(sql -> sql.list(query, VersionRows::version, parameters));
    }

    private static StoredVersion version(ResultSet row) throws SQLException {
        return new StoredVersion(
                new Version(row.getInt("number"), Instant.ofEpochMilli(row.getLong("submitted")), row.getLong("id")),
                row.getLong("ladder"),
                row.getString("game"),
                row.getString("key"),
                row.getString("name"),
                row.getBoolean("uploaded"),
                Submission.of(Spec.parse(row.getString("spec"))).orElseThrow(),
                State.valueOf(row.getString("state")),
                row.getString("log"),
                row.getObject("test") == null ? null : row.getLong("test"));
    }
}
