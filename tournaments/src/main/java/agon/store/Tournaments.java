package agon.store;

import agon.definition.Definition;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.submission.Submission;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The stored tournaments and ladders. */
public final class Tournaments {
    private final Database database;
    private final LockFile locks;

    Tournaments(Database database, LockFile locks) {
        this.database = database;
        this.locks = locks;
    }

    /**
     * Stores a new tournament, claimed before any other process can see it.
     *
     * @param mostMatches how many match IDs to reserve for its fixtures
     */
    public Claim create(Definition definition, Owner owner, long mostMatches) {
        return database.write(
                sql -> locks.claim(DefinitionRows.insert(sql, definition, owner, Matches.reserve(sql, mostMatches))));
    }

    /** Throws {@link BadInput} if a process is playing the tournament already. */
    public Claim claim(long id) {
        return locks.claim(id);
    }

    public Optional<Tournament> find(long id) {
        return select("WHERE id = ?", id).stream().findFirst();
    }

    public Tournament get(long id) {
        return find(id).orElseThrow(
                        () -> new BadInput("there is no tournament " + id + ". See 'agon list tournaments'"));
    }

    public Tournament latest() {
        return select("WHERE owner <> ? ORDER BY id DESC LIMIT 1", Owner.AUTOMATIC.name()).stream()
                .findFirst()
                .orElseThrow(
                        () -> new BadInput(
                                "there are no tournaments yet. Play one with 'agon run', or give a ladder's ID from 'agon list tournaments'"));
    }

    /** Oldest first. */
    public List<Tournament> all() {
        return select("ORDER BY id");
    }

    /** The IDs of the first tournaments of a selection, among those whose IDs are below {@code before}. */
    public List<Long> ids(Selection selection, long before, int limit) {
        return database.read(sql -> sql.list(selection.query, row -> row.getLong(1), before, limit));
    }

    public boolean exists(long id) {
        return database.read(sql -> sql.number("SELECT count(*) FROM tournaments WHERE id = ?", id)) > 0;
    }

    /** Removes a tournament with its matches, and shrinks the file. Nobody may be playing it. */
    public void delete(long id) {
        Deletion.delete(database, id);
    }

    /** Adds entrants to a ladder in one commit, and returns the number of the first. The others follow in order. */
    public int enter(long id, List<Entrant> entrants) {
        return database.write(sql -> {
            int last = 0;
            for (Entrant entrant : entrants) {
                last = DefinitionRows.insert(sql, id, entrant);
            }
            return last + 1 - entrants.size();
        });
    }

    /**
     * Gives a claimed tournament the entrants and rounds of an extended definition, and makes it unfinished.
     *
     * @param mostMatches how many it can have in all from now on
     */
    public void extend(Tournament tournament, Definition extended, long mostMatches) {
        database.write(sql -> {
            long last = sql.number("SELECT coalesce(max(match), 0) FROM results WHERE tournament = ?", tournament.id());
            // The IDs after its last match may have been given back, so all later fixtures get new ones.
            int firstFixture = last == 0 ? 0 : tournament.ids().fixture(last) + 1;
            DefinitionRows.extend(
                    sql, tournament.id(), extended, firstFixture, Matches.reserve(sql, mostMatches - firstFixture));
            return true;
        });
    }

    /** How many times a tournament has been extended. */
    public long extensions(long id) {
        return database.read(sql -> sql.number("SELECT count(*) FROM extensions WHERE tournament = ?", id));
    }

    /** Takes an entrant out. The process that is playing the tournament, if any, notices soon after. */
    public void depart(long id, int entrant, Departure why) {
        database.write(sql -> depart(sql, id, entrant, why));
    }

    static int depart(Sql sql, long id, int entrant, Departure why) throws SQLException {
        return sql.update(
                "UPDATE entrants SET departure = ? WHERE tournament = ? AND number = ?", why.name(), id, entrant);
    }

    /** Takes out the entrants that could not be built or started. They keep their rows, with the reasons. */
    public void markBroken(long id, Map<Entrant, BadInput> broken) {
        if (!broken.isEmpty()) {
            Map<String, Integer> numbers = get(id).numbers();
            database.write(sql -> {
                for (Map.Entry<Entrant, BadInput> one : broken.entrySet()) {
                    String name = one.getKey().name();
                    String reason = String.valueOf(one.getValue().getMessage())
                            .replaceFirst("^" + Pattern.quote(name + ": "), "");
                    markBroken(sql, id, Objects.requireNonNull(numbers.get(name)), reason);
                }
                return broken;
            });
        }
    }

    static int markBroken(Sql sql, long id, int entrant, String detail) throws SQLException {
        return sql.update(
                "UPDATE entrants SET departure = ?, detail = ? WHERE tournament = ? AND number = ?",
                Departure.BROKEN.name(),
                detail,
                id,
                entrant);
    }

    /** Puts the code of a tournament's submissions in this machine's cache, if it is not there. */
    public void restoreSubmissions(Tournament tournament) {
        VersionRows versions = new VersionRows(database);
        tournament.remaining().stream()
                .flatMap(entrant -> Stream.ofNullable(entrant.version()))
                .flatMap(version -> versions.find(version.id()).stream())
                .forEach(versions::restore);
        tournament.remaining().stream()
                .flatMap(entrant -> Submission.of(entrant.spec()).stream())
                .filter(submission -> !submission.isCached())
                .forEach(submission -> database.read(sql -> SubmissionRows.code(sql, tournament.id(), submission))
                        .ifPresent(submission::restore));
    }

    public Map<Integer, Departure> departures(long id) {
        return database.read(sql -> departures(sql, id));
    }

    /**
     * Marks a tournament finished.
     *
     * @param uncounted its matches from this ID on were played after the outcome was decided, and become unrated
     * @param reservedTo the end of the IDs that it reserved; those it didn't use are given back if none follow
     */
    public void finish(long id, long uncounted, long reservedTo) {
        database.write(sql -> {
            int late = sql.update(
                    "UPDATE matches SET tournament = NULL WHERE id >= ? AND id < ? AND tournament = ?",
                    uncounted,
                    reservedTo,
                    id);
            if (late > 0) {
                sql.update("DELETE FROM results WHERE tournament = ? AND match >= ?", id, uncounted);
                Appearances.dropIndex(sql, id);
            }
            sql.update("""
                    UPDATE match_ids SET next = max(
                        (SELECT first_match FROM tournaments WHERE id = ?1),
                        (SELECT coalesce(max(first_match), 0) FROM extensions WHERE tournament = ?1),
                        (SELECT coalesce(max(id), 0) + 1 FROM matches))
                    WHERE next = ?2
                    """, id, reservedTo);
            return sql.update("UPDATE tournaments SET finished = 1, played = played - ? WHERE id = ?", late, id);
        });
    }

    private List<Tournament> select(String clauses, Object... parameters) {
        return database.read(
                sql -> sql.list("SELECT * FROM tournaments " + clauses, row -> tournament(sql, row), parameters));
    }

    private Tournament tournament(Sql sql, ResultSet row) throws SQLException {
        long id = row.getLong("id");
        return new Tournament(
                id,
                DefinitionRows.read(database, sql, row),
                Owner.valueOf(row.getString("owner")),
                Instant.ofEpochMilli(row.getLong("created")),
                new MatchIds(sql.list("""
 SELECT 0, first_match, 0 FROM tournaments WHERE id = ?1
 UNION ALL SELECT first_fixture, first_match, rowid FROM extensions WHERE tournament = ?1 ORDER BY 3
 """, range -> new MatchIds.Range(range.getInt(1), range.getLong(2)), id)),
                row.getLong("played"),
                row.getBoolean("finished") ? Status.FINISHED : unfinished(id),
                departures(sql, id),
                column(sql, id, "command", text -> text),
                column(sql, id, "detail", text -> text),
                column(sql, id, "peak_memory_mb", Integer::valueOf));
    }

    /** An unclaimed tournament may have finished since its row was read, and must not then be called interrupted. */
    private Status unfinished(long id) {
        if (locks.isClaimed(id)) {
            return Status.RUNNING;
        }
        boolean hasJustFinished =
                database.read(sql -> sql.number("SELECT count(*) FROM tournaments WHERE id = ? AND finished", id)) == 1;
        return hasJustFinished ? Status.RUNNING : Status.INTERRUPTED;
    }

    private static Map<Integer, Departure> departures(Sql sql, long id) throws SQLException {
        return column(sql, id, "departure", Departure::valueOf);
    }

    /** One column of {@code entrants}, for those that have a value in it. */
    private static <T> Map<Integer, T> column(Sql sql, long id, String name, Function<String, T> reader)
            throws SQLException {
        Map<Integer, T> values = new HashMap<>();
        sql.each(
                "SELECT number, " + name + " FROM entrants WHERE tournament = ? AND " + name + " NOT NULL",
                row -> values.put(row.getInt(1), reader.apply(row.getString(2))),
                id);
        return values;
    }
}
