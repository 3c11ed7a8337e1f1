package agon.store;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a server must remember over a restart, besides its tournaments. */
public final class ServerRows {
    private final Database database;

    ServerRows(Database database) {
        this.database = database;
    }

    /** The tournaments that served files with this digest began, by each file's folder, which is empty if unknown. */
    public Map<String, Long> served(String digest) {
        String query = "SELECT folder, tournament FROM served_files WHERE digest = ?";
        Map<String, Long> served = new TreeMap<>();
        return database.read(sql -> {
            sql.each(query, row -> served.put(row.getString(1), row.getLong(2)), digest);
            return served;
        });
    }

    public void addServed(String digest, String folder, long tournament) {
        database.write(sql -> {
            sql.update("DELETE FROM served_files WHERE folder = '' AND tournament = ?", tournament);
            return sql.update("REPLACE INTO served_files VALUES (?, ?, ?)", digest, folder, tournament);
        });
    }

    /** A ladder's terms for the bots that join it, as JSON. */
    public Optional<String> terms(long ladder) {
        String query = "SELECT terms FROM ladders WHERE tournament = ?";
        return database.read(sql -> sql.first(query, row -> row.getString(1), ladder));
    }

    public void addTerms(long ladder, String json) {
        database.write(sql -> sql.update("INSERT INTO ladders VALUES (?, ?)", ladder, json));
    }
}
