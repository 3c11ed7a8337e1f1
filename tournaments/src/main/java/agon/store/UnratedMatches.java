package agon.store;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds a player's matches outside any tournament. They have no index by player, so only the newest are searched. */
public final class UnratedMatches {
    /** How the name of a person in a browser ends. The index {@code matches_in_person} relies on it. */
    public static final String IN_PERSON = " (in person)";

    private static final String OF_ALL = """
            SELECT id, finished, record FROM matches INDEXED BY unrated_matches
            WHERE tournament IS NULL ORDER BY id DESC LIMIT 1000
            """;

    /** Bots can play a thousand matches in a second, which must not push people's matches out of sight. */
    private static final String OF_PEOPLE = """
            SELECT id, finished, record FROM matches INDEXED BY matches_in_person
            WHERE tournament IS NULL AND instr(record, CAST(' (in person)' AS BLOB)) ORDER BY id DESC LIMIT 5000
            """;

    private final Database database;

    UnratedMatches(Database database) {
        this.database = database;
    }

    /**
     * A player's latest matches, newest first.
     *
     * @param isSpelling whether a name in a match is this one, however it is spelled there
     * @param isWanted is asked only of the matches that have the name
     */
    public List<StoredMatch> of(String name, Predicate<String> isSpelling, Predicate<StoredMatch> isWanted, int limit) {
        Map<String, Boolean> known = new HashMap<>();
        Sql.Mapper<Optional<StoredMatch>> ifWanted = row -> {
            byte[] record = row.getBytes(3);
            if (MatchCodec.players(record).stream()
                    .noneMatch(player -> known.computeIfAbsent(player, isSpelling::test))) {
                return Optional.empty();
            }
            return Optional.of(MatchCodec.unpack(row.getLong(1), 0, Instant.ofEpochMilli(row.getLong(2)), record))
                    .filter(isWanted);
        };
        String query = name.endsWith(IN_PERSON) ? OF_PEOPLE : OF_ALL;
        return database.read(sql -> sql.take(query, ifWanted, match -> match.isPresent() ? 1 : 0, limit)).stream()
                .flatMap(Optional::stream)
                .toList();
    }
}
