package agon.store;

import agon.handin.Receipt;
import agon.handin.Receipt.Student;
import agon.match.Entrant;
import agon.result.Result;
import agon.submission.Submission;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tournament's submissions, as rows of {@code submission_code} and {@code receipts}. */
final class SubmissionRows {
    private SubmissionRows() {}

    /** Stores an entrant's code and receipt, if it has them. The cache may be deleted, and the database is the truth. */
    static void insert(Sql sql, long tournament, Entrant entrant, @Nullable Receipt receipt) throws SQLException {
        Submission submission = Submission.of(entrant.spec()).orElse(null);
        boolean isServers = entrant.version() != null && entrant.version().id() != 0;
        if (submission != null && !isServers) {
            sql.update(
                    "INSERT OR IGNORE INTO submission_code VALUES (?, ?, ?)",
                    tournament,
                    submission.fingerprint(),
                    submission.zip());
        }
        for (int number = 0; receipt != null && number < receipt.students().size(); number++) {
            Student student = receipt.students().get(number);
            sql.update(
                    "INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    tournament,
                    entrant.name(),
                    number,
                    student.name(),
                    student.id(),
                    student.email(),
                    millis(receipt.handedIn()),
                    receipt.late(),
                    millis(receipt.lastChanged()));
        }
    }

    static Map<String, Receipt> receipts(Sql sql, long tournament) throws SQLException {
        Map<String, Receipt> receipts = new HashMap<>();
        sql.each(
                "SELECT * FROM receipts WHERE tournament = ? ORDER BY entrant, number",
                row -> {
                    Receipt first = new Receipt(
                            new ArrayList<>(),
                            moment(row, "handed_in"),
                            row.getBoolean("late"),
                            moment(row, "last_changed"));
                    receipts.computeIfAbsent(row.getString("entrant"), name -> first)
                            .students()
                            .add(new Student(row.getString("student"), row.getString("id"), row.getString("email")));
                },
                tournament);
        return receipts;
    }

    static Optional<byte[]> code(Sql sql, long tournament, Submission submission) throws SQLException {
        String query = "SELECT zip FROM submission_code WHERE tournament = ? AND fingerprint = ?";
        return sql.first(query, row -> row.getBytes(1), tournament, submission.fingerprint());
    }

    static void notePeakMemory(Sql sql, long tournament, Result result, List<Integer> megabytes) throws SQLException {
        for (int seat = 0; seat < megabytes.size(); seat++) {
            sql.update(
                    """
                    UPDATE entrants SET peak_memory_mb = ?1
                    WHERE tournament = ?2 AND number = ?3 AND ?1 > coalesce(peak_memory_mb, 0)
                    """,
                    megabytes.get(seat),
                    tournament,
                    result.seats().get(seat).player());
        }
    }

    private static @Nullable Long millis(@Nullable Instant moment) {
        return moment == null ? null : moment.toEpochMilli();
    }

    private static @Nullable Instant moment(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : Instant.ofEpochMilli(row.getLong(column));
    }
}
