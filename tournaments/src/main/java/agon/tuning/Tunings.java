package agon.tuning;

import agon.definition.Definition;
import agon.spec.BadInput;
import agon.spec.Spec;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The stored tunings, each under the ID of its tournament. */
public record Tunings(Store store) {

    /** Stores a new tuning, ready to be played. */
    public Claim create(Tuning tuning, Definition definition) {
        if (tuning.source() != null) {
            Tournament source = store.tournaments().get(tuning.source());
            if (source.status() != Status.FINISHED
                    || !source.definition().game().equals(definition.game())) {
                throw new BadInput("--from needs a finished tournament of " + definition.game() + ", but " + source.id()
                        + " is " + source.status() + ", of "
                        + source.definition().game());
            }
        }
        Allowance allowance = tuning.allowance();
        Duration time = allowance.time();
        Claim claim = store.tournaments().create(definition, Owner.RUN, allowance.matches());
        store.database()
                .write(sql -> sql.update(
                        "INSERT INTO tunings VALUES (?, ?, ?, ?, ?, ?)",
                        claim.tournament(),
                        tuning.template().toString(),
                        tuning.method().name(),
                        allowance.matches(),
                        time == null ? null : time.toNanos(),
                        tuning.source()));
        return claim;
    }

    Optional<Tuning> find(long id) {
        return store.database()
                .read(sql -> sql.first("SELECT * FROM tunings WHERE tournament = ?", Tunings::tuning, id));
    }

    List<Wave> waves(long id) {
        return store.database()
                .read(sql -> sql.list("SELECT * FROM waves WHERE tournament = ? ORDER BY fixture", Tunings::wave, id));
    }

    /** Notes a wave, and gives the tuned entrant the spec that has its weights. */
    void add(long id, Wave wave, Spec best) {
        String weights = wave.weights().stream().map(String::valueOf).collect(Collectors.joining(" "));
        store.database().write(sql -> {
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

    private static Tuning tuning(ResultSet row) throws SQLException {
        Duration time = row.getObject("time") == null ? null : Duration.ofNanos(row.getLong("time"));
        return new Tuning(
                new Template(row.getString("template")),
                Method.valueOf(row.getString("method")),
                new Allowance(row.getInt("matches"), time),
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
