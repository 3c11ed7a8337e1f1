package agon.store;

import agon.definition.Definition;
import agon.definition.NamedFiles;
import agon.match.Entrant;
import agon.spec.Spec;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** The digests of the files that a tournament's specs name, so that it doesn't go on with other players than it had. */
final class FileRows {
    private FileRows() {}

    static Map<String, String> now(Definition definition, List<Entrant> entrants) {
        return NamedFiles.ofUnchanging(Spec.parse(definition.game()), entrants);
    }

    static void write(Sql sql, long tournament, Map<String, String> digests) throws SQLException {
        for (Map.Entry<String, String> file : digests.entrySet()) {
            sql.update("INSERT OR REPLACE INTO files VALUES (?, ?, ?)", tournament, file.getKey(), file.getValue());
        }
    }

    /** The paths whose stored digest is another than the given one. */
    static List<String> differing(Sql sql, long tournament, Map<String, String> digests) throws SQLException {
        String query = "SELECT path, digest FROM files WHERE tournament = ?";
        return sql.list(query, row -> Map.entry(row.getString(1), row.getString(2)), tournament).stream()
                .filter(file -> digests.containsKey(file.getKey())
                        && !digests.entrySet().contains(file))
                .map(Map.Entry::getKey)
                .toList();
    }
}
