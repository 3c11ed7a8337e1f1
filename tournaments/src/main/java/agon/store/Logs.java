package agon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.match.Entrant;
import agon.match.Fault;
import agon.match.LogEntry;
import agon.match.MatchRecord;
import agon.match.Setup;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What bots wrote in their matches. It is kept apart from the matches, so that nothing which shows a match can show it
 * by mistake. Each entrant of a tournament has a quota, within which its latest matches displace its earliest.
 */
public final class Logs {
    /** In bytes, for one entrant of one tournament. */
    public static final int QUOTA = 4 << 20;

    /** The part of the quota for the stderr of forfeits, which can't be displaced. Later forfeits have only the log. */
    private static final int FORFEITS_QUOTA = QUOTA / 4;

    /** What a row and its two index entries take besides the log itself. */
    private static final int ROW_BYTES = 64;

    private record Quota(long id, long logs, long forfeits) {}

    private final Database database;

    Logs(Database database) {
        this.database = database;
    }

    /** A match's log, in the order of the moves. */
    public List<LogEntry> of(long match) {
        String query = "SELECT seat, log FROM logs WHERE match = ? ORDER BY seat";
        return database.read(sql -> sql.list(query, row -> unpack(row.getInt(1), row.getBytes(2)), match)).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(LogEntry::ply))
                .toList();
    }

    static boolean hasAny(MatchRecord record) {
        for (Fault fault : record.faults()) {
            if (!fault.stderr().isEmpty()) {
                return true;
            }
        }
        return !record.log().isEmpty();
    }

    /** Stores a match's log, and returns the match without any stderr for which its forfeits have no room. */
    static MatchRecord insert(Sql sql, long tournament, Setup setup, MatchRecord record) throws SQLException {
        List<Fault> faults = new ArrayList<>(record.faults());
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            int writer = seat;
            List<LogEntry> entries = record.log().stream()
                    .filter(entry -> entry.seat() == writer)
                    .toList();
            int forfeit = faults.stream().map(Fault::seat).toList().indexOf(seat);
            int stderr = forfeit < 0 ? 0 : faults.get(forfeit).stderr().getBytes(UTF_8).length;
            if (entries.isEmpty() && stderr == 0) {
                continue;
            }
            Quota quota = quota(sql, tournament, setup.seats().get(seat));
            if (quota.forfeits() + stderr > FORFEITS_QUOTA) {
                faults.set(forfeit, faults.get(forfeit).withoutStderr());
                stderr = 0;
            }
            insert(sql, new Quota(quota.id(), quota.logs(), quota.forfeits() + stderr), setup.id(), entries);
        }
        return record.withFaults(faults);
    }

    static void delete(Sql sql, long tournament) throws SQLException {
        sql.update("DELETE FROM logs WHERE quota IN (SELECT id FROM log_quotas WHERE tournament = ?)", tournament);
        sql.update("DELETE FROM log_quotas WHERE tournament = ?", tournament);
    }

    /** Room is made first, so that the new row can reuse the pages. */
    private static void insert(Sql sql, Quota quota, long match, List<LogEntry> entries) throws SQLException {
        byte[] log = pack(entries);
        long used = quota.logs() + (entries.isEmpty() ? 0 : ROW_BYTES + log.length);
        String evict = "DELETE FROM logs WHERE id = (SELECT min(id) FROM logs WHERE quota = ?) RETURNING length(log)";
        while (used + quota.forfeits() > QUOTA) {
            used -= ROW_BYTES + sql.number(evict, quota.id());
        }
        if (!entries.isEmpty()) {
            sql.update(
                    "INSERT INTO logs VALUES (NULL, ?, ?, ?, ?)",
                    quota.id(),
                    match,
                    entries.get(0).seat(),
                    log);
        }
        sql.update("UPDATE log_quotas SET logs = ?, forfeits = ? WHERE id = ?", used, quota.forfeits(), quota.id());
    }

    /** Outside tournaments the remote bots share one quota, since a guest can take any number of names. */
    private static Quota quota(Sql sql, long tournament, Entrant entrant) throws SQLException {
        String player = tournament == 0 && entrant.kind() != Entrant.Kind.PROGRAM ? "" : entrant.name();
        return sql.first("""
                        INSERT INTO log_quotas (tournament, player) VALUES (?, ?)
                        ON CONFLICT DO UPDATE SET logs = logs RETURNING id, logs, forfeits
                        """, row -> new Quota(row.getLong(1), row.getLong(2), row.getLong(3)), tournament, player)
                .orElseThrow();
    }

    private static byte[] pack(List<LogEntry> entries) {
        Packer out = new Packer().number(entries.size());
        entries.forEach(entry -> out.number(entry.ply()).text(entry.text()));
        return out.toBytes();
    }

    private static List<LogEntry> unpack(int seat, byte[] bytes) {
        Unpacker in = new Unpacker(bytes);
        List<LogEntry> entries = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            entries.add(new LogEntry(in.integer(), seat, in.text()));
        }
        return entries;
    }
}
