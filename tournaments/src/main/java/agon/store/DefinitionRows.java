package agon.store;

import agon.clock.TimeControl;
import agon.definition.Budgets;
import agon.definition.Definition;
import agon.definition.Extent;
import agon.definition.Format;
import agon.definition.Key;
import agon.definition.NamedAnchor;
import agon.definition.Opening;
import agon.definition.PointsRules;
import agon.game.Milestones;
import agon.game.Scoring;
import agon.match.Entrant;
import agon.match.Version;
import agon.process.Command;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.sprt.Hypotheses;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A definition as rows of {@code tournaments}, {@code entrants} and {@code openings}. */
final class DefinitionRows {
    private DefinitionRows() {}

    /** Returns the new tournament's ID. */
    static long insert(Sql sql, Definition definition, Owner owner, long firstMatch) throws SQLException {
        PointsRules points = definition.points();
        long id = sql.number(
                """
                INSERT INTO tournaments (id, name, game, seats, scoring, schedule, rounds, seed, opening_plies,
                    concurrency, patience, owner, created, first_match,
                    has_adversary, states_forfeits, milestones, goal)
                VALUES (1 + max(
                        (SELECT coalesce(max(id), 0) FROM tournaments),
                        (SELECT coalesce(max(id), 0) FROM deleted_tournaments)),
                    ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id
                """,
                definition.name(),
                definition.game(),
                definition.seats(),
                definition.scoring().name(),
                definition.format().schedule().toUpperCase(Locale.ROOT).replace('-', '_'),
                definition.rounds(),
                definition.seed(),
                definition.openingPlies(),
                definition.concurrency().isEmpty()
                        ? null
                        : definition.concurrency().getAsInt(),
                definition.patience().toNanos(),
                owner.name(),
                System.currentTimeMillis(),
                firstMatch,
                points.hasAdversary(),
                points.statesForfeits(),
                points.milestones().levels().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                points.milestones().goal());
        NamedAnchor anchor = definition.anchor();
        sql.update(
                "UPDATE tournaments SET anchor = ?, anchor_elo = ?, budget = '{}', seeds_by_players = ? WHERE id = ?",
                anchor == null ? null : anchor.name(),
                anchor == null ? null : anchor.elo(),
                definition.seedsByPlayers(),
                id);
        // SQLite writes the JSON, because loading a JSON mapper would take a tenth of a short run.
        for (Map.Entry<Key, String> key : definition.budget().entrySet()) {
            String path = "$." + key.getKey().name();
            sql.update("UPDATE tournaments SET budget = json_set(budget, ?, ?) WHERE id = ?", path, key.getValue(), id);
        }
        update(sql, id, definition.format());
        for (Entrant entrant : definition.entrants()) {
            insert(sql, id, entrant);
            SubmissionRows.insert(sql, id, entrant, definition.receipts().get(entrant.name()));
        }
        int number = 0;
        for (Opening opening : definition.openings()) {
            String moves = String.join("\n", opening.moves());
            sql.update("INSERT INTO openings VALUES (?, ?, ?, ?)", id, number++, opening.position(), moves);
        }
        return id;
    }

    /** Stores what a definition has gained by its latest extension. */
    static void extend(Sql sql, long id, Definition definition, int firstFixture, long firstMatch) throws SQLException {
        Extent before = definition.earlier().get(definition.earlier().size() - 1);
        sql.update(
                "INSERT INTO extensions VALUES (?, ?, ?, ?, ?, ?)",
                id,
                before.entrants(),
                before.rounds(),
                before.matches(),
                firstFixture,
                firstMatch);
        sql.update("UPDATE tournaments SET rounds = ?, finished = 0 WHERE id = ?", definition.rounds(), id);
        update(sql, id, definition.format());
        for (Entrant entrant : definition
                .entrants()
                .subList(before.entrants(), definition.entrants().size())) {
            insert(sql, id, entrant);
            SubmissionRows.insert(sql, id, entrant, definition.receipts().get(entrant.name()));
        }
    }

    /** Stores the settings that only one format has. */
    private static void update(Sql sql, long id, Format format) throws SQLException {
        if (format instanceof Format.Sprt sprt) {
            Hypotheses test = sprt.hypotheses();
            sql.update(
                    "UPDATE tournaments SET sprt_elo0 = ?, sprt_elo1 = ?, sprt_alpha = ?, sprt_beta = ? WHERE id = ?",
                    test.elo0(),
                    test.elo1(),
                    test.alpha(),
                    test.beta(),
                    id);
        } else if (format instanceof Format.Adaptive adaptive) {
            sql.update(
                    "UPDATE tournaments SET most_matches = ?, margin = ? WHERE id = ?",
                    adaptive.matches(),
                    adaptive.margin(),
                    id);
        } else if (format instanceof Format.Baselines baselines) {
            sql.update("UPDATE tournaments SET baselines = ? WHERE id = ?", baselines.count(), id);
        } else if (format instanceof Format.Ladder ladder && ladder.until() != null) {
            sql.update(
                    "UPDATE tournaments SET until = ? WHERE id = ?",
                    ladder.until().toEpochMilli(),
                    id);
        }
    }

    /** Returns the new entrant's number. */
    static int insert(Sql sql, long tournament, Entrant entrant) throws SQLException {
        TimeControl time = entrant.time();
        Path folder = entrant.origin().folder();
        Version version = entrant.version();
        return (int) sql.number(
                """
                INSERT INTO entrants
                VALUES (?1, (SELECT coalesce(max(number) + 1, 0) FROM entrants WHERE tournament = ?1),
                    ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, NULL, NULL) RETURNING number
                """,
                tournament,
                entrant.name(),
                entrant.spec().toString(),
                Objects.toString(folder, null),
                time.mode().name(),
                time.time().toNanos(),
                time.increment().toNanos(),
                time.grace().toNanos(),
                time.lag().toNanos(),
                command(entrant),
                version == null ? null : version.number(),
                version == null ? null : version.submitted().toEpochMilli(),
                version == null ? null : version.id());
    }

    private static @Nullable String command(Entrant entrant) {
        try {
            return entrant.kind() == Entrant.Kind.PROGRAM && !entrant.isSubmission()
                    ? Command.of(entrant.spec(), entrant.origin()).toString()
                    : null;
        } catch (BadInput onlyOnWorkers) {
            return null;
        }
    }

    /** Reads the definition that a row of {@code tournaments} begins. */
    static Definition read(Database database, Sql sql, ResultSet row) throws SQLException {
        long id = row.getLong("id");
        List<Entrant> entrants =
                sql.list("SELECT * FROM entrants WHERE tournament = ? ORDER BY number", DefinitionRows::entrant, id);
        String anchor = row.getString("anchor");
        return new Definition(
                row.getString("name"),
                row.getString("game"),
                row.getInt("seats"),
                Scoring.valueOf(row.getString("scoring")),
                points(row),
                format(row),
                row.getInt("rounds"),
                entrants,
                row.getLong("seed"),
                row.getInt("opening_plies"),
                new StoredOpenings(database, sql, id),
                row.getObject("concurrency") == null ? OptionalInt.empty() : OptionalInt.of(row.getInt("concurrency")),
                duration(row, "patience"),
                anchor == null ? null : new NamedAnchor(anchor, row.getDouble("anchor_elo")),
                row.getObject("budget") == null ? Budgets.sharedBy(entrants) : budget(sql, id),
                sql.list(
                        "SELECT entrants, rounds, matches FROM extensions WHERE tournament = ? ORDER BY rowid",
                        extent -> new Extent(extent.getInt(1), extent.getInt(2), extent.getLong(3)),
                        id),
                row.getBoolean("seeds_by_players"),
                SubmissionRows.receipts(sql, id));
    }

    private static Map<Key, String> budget(Sql sql, long id) throws SQLException {
        Map<Key, String> keys = new EnumMap<>(Key.class);
        sql.each(
                "SELECT key, value FROM json_each((SELECT budget FROM tournaments WHERE id = ?))",
                row -> keys.put(Key.parse(row.getString(1)), row.getString(2)),
                id);
        return keys;
    }

    private static PointsRules points(ResultSet row) throws SQLException {
        List<Integer> levels = Arrays.stream(row.getString("milestones").split(" "))
                .filter(level -> !level.isEmpty())
                .map(Integer::valueOf)
                .toList();
        return new PointsRules(
                row.getBoolean("has_adversary"),
                row.getBoolean("states_forfeits"),
                new Milestones(levels, row.getInt("goal")));
    }

    private static Format format(ResultSet row) throws SQLException {
        if (row.getObject("sprt_elo0") != null) {
            return new Format.Sprt(new Hypotheses(
                    row.getDouble("sprt_elo0"),
                    row.getDouble("sprt_elo1"),
                    row.getDouble("sprt_alpha"),
                    row.getDouble("sprt_beta")));
        } else if (row.getObject("most_matches") != null) {
            return new Format.Adaptive(row.getLong("most_matches"), row.getDouble("margin"));
        } else if (row.getObject("baselines") != null) {
            return new Format.Baselines(row.getInt("baselines"));
        } else if (row.getObject("until") != null) {
            return new Format.Ladder(Instant.ofEpochMilli(row.getLong("until")));
        }
        String schedule = row.getString("schedule");
        return schedule.equals("TUNING") ? new Format.Tuning() : Format.parse(schedule);
    }

    private static Entrant entrant(ResultSet row) throws SQLException {
        String folder = row.getString("folder");
        return new Entrant(
                row.getString("name"),
                Spec.parse(row.getString("spec")),
                folder == null ? Origin.NETWORK : new Origin(Path.of(folder)),
                new TimeControl(
                        TimeControl.Mode.valueOf(row.getString("time_mode")),
                        duration(row, "time"),
                        duration(row, "increment"),
                        duration(row, "grace"),
                        duration(row, "lag")),
                row.getObject("version") == null
                        ? null
                        : new Version(
                                row.getInt("version"),
                                Instant.ofEpochMilli(row.getLong("submitted")),
                                row.getLong("version_id")));
    }

    private static Duration duration(ResultSet row, String column) throws SQLException {
        return Duration.ofNanos(row.getLong(column));
    }
}
