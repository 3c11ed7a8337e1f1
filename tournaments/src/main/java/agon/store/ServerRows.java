package agon.store;

import java.util.Optional;

/** What a server must remember over a restart, besides its tournaments. */
public final class ServerRows {
    private final Database database;

    ServerRows(Database database) {
        this.database = database;
    }

    /** The tournament that the served file with this digest began. */
    public Optional<Long> served(String digest) {
        String query = "SELECT tournament FROM served_files WHERE digest = ?";
        return database.read(sql -> sql.first(query, row -> row.getLong(1), digest));
    }

    public void addServed(String digest, long tournament) {
        database.write(sql -> sql.update("INSERT OR REPLACE INTO served_files VALUES (?, ?)", digest, tournament));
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
