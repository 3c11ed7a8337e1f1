package agon.store;

import agon.spec.Spec;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The stored tunings, each under the ID of its tournament. */
public final class TuningRows {
    /**
     * What a tuning searches for, and what it may spend.
     *
     * @param source the tournament whose matches regression starts from
     */
    public record Row(
            String template,
            String method,
            int matches,
            @Nullable Duration time,
            @Nullable Long source) {}

    private final Database database;

    TuningRows(Database database) {
        this.database = database;
    }

    public void add(long id, Row tuning) {
        Duration time = tuning.time();
        database.write(sql -> sql.update(
                "INSERT INTO tunings VALUES (?, ?, ?, ?, ?, ?)",
                id,
                tuning.template(),
                tuning.method(),
                tuning.matches(),
                time == null ? null : time.toNanos(),
                tuning.source()));
    }

    public Optional<Row> find(long id) {
        return database.read(sql -> sql.first("SELECT * FROM tunings WHERE tournament = ?", TuningRows::tuning, id));
    }

    public List<Wave> waves(long id) {
        return database.read(
                sql -> sql.list("SELECT * FROM waves WHERE tournament = ? ORDER BY fixture", TuningRows::wave, id));
    }

    /** Notes a wave, and gives the tuned entrant the spec that has its weights. */
    public void addWave(long id, Wave wave, Spec best) {
        String weights = wave.weights().stream().map(String::valueOf).collect(Collectors.joining(" "));
        database.write(sql -> {
            sql.update("UPDATE entrants SET spec = ? WHERE tournament = ? AND number = 0", best.toString(), id);
            return sql.update(
                    "INSERT INTO waves VALUES (?, ?, ?, ?, ?, ?)",
                    id,
                    wave.fixture(),
                    wave.meetings(),
                    wave.confirms(),
                    wave.elapsedNanos(),
                    weights);
        });
    }

    private static Row tuning(ResultSet row) throws SQLException {
        return new Row(
                row.getString("template"),
                row.getString("method"),
                row.getInt("matches"),
                row.getObject("time") == null ? null : Duration.ofNanos(row.getLong("time")),
                row.getObject("source") == null ? null : row.getLong("source"));
    }

    private static Wave wave(ResultSet row) throws SQLException {
        return new Wave(
                row.getInt("fixture"),
                row.getInt("meetings"),
                row.getBoolean("confirms"),
                row.getLong("elapsed"),
                Arrays.stream(row.getString("weights").split(" "))
                        .map(Double::valueOf)
                        .toList());
    }
}
