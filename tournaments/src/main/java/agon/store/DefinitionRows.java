package agon.store;

import agon.clock.TimeControl;
import agon.definition.Definition;
import agon.definition.Format;
import agon.definition.Opening;
import agon.definition.PointsRules;
import agon.game.Milestones;
import agon.game.Scoring;
import agon.match.Entrant;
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
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A definition as rows of {@code tournaments}, {@code entrants} and {@code openings}. */
final class DefinitionRows {
    private DefinitionRows() {}

    /** Returns the new tournament's ID. */
    static long insert(Sql sql, Definition definition, Owner owner, long firstMatch) throws SQLException {
        Hypotheses sprt = definition.format() instanceof Format.Sprt test ? test.hypotheses() : null;
        Instant until = definition.format() instanceof Format.Ladder ladder ? ladder.until() : null;
        PointsRules points = definition.points();
        long id = sql.number(
                """
                INSERT INTO tournaments (id, name, game, seats, scoring, schedule, rounds, seed, opening_plies,
                    sprt_elo0, sprt_elo1, concurrency, patience, until, owner, created, first_match,
                    has_adversary, states_forfeits, milestones, goal)
                VALUES (1 + max(
                        (SELECT coalesce(max(id), 0) FROM tournaments),
                        (SELECT coalesce(max(id), 0) FROM deleted_tournaments)),
                    ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id
                """,
                definition.name(),
                definition.game(),
                definition.seats(),
                definition.scoring().name(),
                definition.format().schedule().toUpperCase(Locale.ROOT).replace('-', '_'),
                definition.rounds(),
                definition.seed(),
                definition.openingPlies(),
                sprt == null ? null : sprt.elo0(),
                sprt == null ? null : sprt.elo1(),
                definition.concurrency().isEmpty()
                        ? null
                        : definition.concurrency().getAsInt(),
                definition.patience().toNanos(),
                until == null ? null : until.toEpochMilli(),
                owner.name(),
                System.currentTimeMillis(),
                firstMatch,
                points.hasAdversary(),
                points.statesForfeits(),
                points.milestones().levels().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                points.milestones().goal());
        for (Entrant entrant : definition.entrants()) {
            insert(sql, id, entrant);
        }
        int number = 0;
        for (Opening opening : definition.openings()) {
            String moves = String.join("\n", opening.moves());
            sql.update("INSERT INTO openings VALUES (?, ?, ?, ?)", id, number++, opening.position(), moves);
        }
        return id;
    }

    /** Returns the new entrant's number. */
    static int insert(Sql sql, long tournament, Entrant entrant) throws SQLException {
        TimeControl time = entrant.time();
        Path folder = entrant.origin().folder();
        return (int) sql.number(
                """
                INSERT INTO entrants
                VALUES (?1, (SELECT coalesce(max(number) + 1, 0) FROM entrants WHERE tournament = ?1),
                    ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?) RETURNING number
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
                command(entrant));
    }

    private static @Nullable String command(Entrant entrant) {
        try {
            return entrant.kind() == Entrant.Kind.PROGRAM
                    ? Command.of(entrant.spec(), entrant.origin()).toString()
                    : null;
        } catch (BadInput onlyOnWorkers) {
            return null;
        }
    }

    /** Reads the definition that a row of {@code tournaments} begins. */
    static Definition read(Database database, Sql sql, ResultSet row) throws SQLException {
        long id = row.getLong("id");
        return new Definition(
                row.getString("name"),
                row.getString("game"),
                row.getInt("seats"),
                Scoring.valueOf(row.getString("scoring")),
                points(row),
                format(row),
                row.getInt("rounds"),
                sql.list("SELECT * FROM entrants WHERE tournament = ? ORDER BY number", DefinitionRows::entrant, id),
                row.getLong("seed"),
                row.getInt("opening_plies"),
                new StoredOpenings(database, sql, id),
                row.getObject("concurrency") == null ? OptionalInt.empty() : OptionalInt.of(row.getInt("concurrency")),
                duration(row, "patience"));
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
            return new Format.Sprt(new Hypotheses(row.getDouble("sprt_elo0"), row.getDouble("sprt_elo1")));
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
                        duration(row, "lag")));
    }

    private static Duration duration(ResultSet row, String column) throws SQLException {
        return Duration.ofNanos(row.getLong(column));
    }
}
