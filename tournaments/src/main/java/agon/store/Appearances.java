package agon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** Finds where a name has played. */
public record Appearances(Store store) {
    /** Unrated matches have no index, so only this many of the newest matches are searched for them. */
    private static final int SEARCHED = 1000;

    /** A tournament or ladder, by its ID and its own name. */
    public record Entry(long id, String name) {}

    /** The ladders and then the tournaments that have an entrant of this name, newest first. */
    public List<Entry> entries(String name, int limit) {
        return store.database()
                .read(sql -> sql.list("""
                SELECT id, tournaments.name FROM entrants JOIN tournaments ON id = tournament
                WHERE entrants.name = ? ORDER BY schedule = ? COLLATE NOCASE DESC, id DESC LIMIT ?
                """, row -> new Entry(row.getLong(1), row.getString(2)), name, "ladder", limit));
    }

    /** Its recent matches outside any tournament, newest first. */
    public List<StoredMatch> unrated(String name, int limit) {
        // A record spells out its players' names, so most of the others are ruled out without being unpacked.
        List<Long> likely = store.database()
                .read(sql -> sql.list("""
                SELECT id FROM matches
                WHERE id >= (SELECT min(id) FROM (SELECT id FROM matches ORDER BY id DESC LIMIT ?))
                    AND tournament IS NULL AND instr(record, ?)
                ORDER BY id DESC LIMIT ?
                """, row -> row.getLong(1), SEARCHED, name.getBytes(UTF_8), limit));
        return likely.stream()
                .flatMap(id -> store.matches().find(id).stream())
                .filter(match -> match.players().contains(name))
                .toList();
    }
}
