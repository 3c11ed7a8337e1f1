package agon.store;

import agon.roster.Roster;
import agon.roster.RosterRow;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The rosters that were imported. They are kept apart from the bots, so that nothing which shows a bot can show them. */
public final class RosterRows {
    private final Database database;

    RosterRows(Database database) {
        this.database = database;
    }

    /**
     * Adds these students, in place of earlier rows about them or under their names.
     *
     * @param keyOf gives the key of the account that has a name
     */
    public void save(List<RosterRow> students, UnaryOperator<String> keyOf) {
        database.write(sql -> {
            for (RosterRow student : students) {
                sql.update(
                        "DELETE FROM students WHERE bot = ? OR identity = ?",
                        keyOf.apply(student.name()),
                        student.identity());
            }
            for (RosterRow student : students) {
                Packer cells = new Packer().number(student.columns().size());
                student.columns().forEach((title, cell) -> cells.text(title).text(cell));
                sql.update(
                        "INSERT INTO students VALUES (?, ?, ?)",
                        keyOf.apply(student.name()),
                        student.identity(),
                        cells.toBytes());
            }
            return students;
        });
    }

    /** The students in the order of importing, each under its account's name. */
    public Roster read() {
        String query = "SELECT name, cells FROM students JOIN bots ON key = bot ORDER BY students.rowid";
        return new Roster(database.read(sql -> sql.list(query, RosterRows::student)));
    }

    private static RosterRow student(ResultSet row) throws SQLException {
        Unpacker in = new Unpacker(row.getBytes(2));
        Map<String, String> columns = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            columns.put(in.text(), in.text());
        }
        return new RosterRow(row.getString(1), columns);
    }
}
