package agon.store;

import agon.agent.Catalog;
import agon.fingerprint.Fingerprint;
import agon.fingerprint.Fingerprinter;
import agon.game.Game;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.text.Plain;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Keeps a tournament from going on with other players or rules than it began with, unless the user accepts that. */
public final class Fingerprints {
    private static final int MOST_NAMED = 10;

    /** A data file that a program in play mentions, and hasn't been seen to write. */
    private record Watched(long tournament, int entrant, Path file) {}

    private final Database database;
    private final Tournaments tournaments;
    private final Fingerprinter fingerprinter;
    private final Set<Watched> watched = ConcurrentHashMap.newKeySet();
    private volatile boolean acceptsChanges;

    Fingerprints(Database database, Tournaments tournaments, Fingerprinter fingerprinter) {
        this.fingerprinter = fingerprinter;
        this.database = database;
        this.tournaments = tournaments;
    }

    /** Whether {@link #check} notes a change for the report and goes on, in place of refusing it. */
    public void acceptChanges(boolean accepts) {
        acceptsChanges = accepts;
    }

    /**
     * Stores the fingerprints of a tournament that is about to be played, new or resumed, and returns its claim. If they
     * are not those that it had, this gives up the claim and throws {@link BadInput}.
     */
    public Claim check(Claim claim, Catalog catalog) {
        try {
            check(claim.tournament(), catalog);
            return claim;
        } catch (RuntimeException refused) {
            claim.close();
            throw refused;
        }
    }

    private void check(long id, Catalog catalog) {
        Tournament tournament = tournaments.get(id);
        Map<Integer, Fingerprint> now = take(tournament, catalog);
        List<Change> changes = new ArrayList<>();
        of(id).forEach((entrant, stored) -> {
            Fingerprint present = now.get(entrant);
            List<String> parts = present == null ? List.of() : changed(stored, present, isProgram(tournament, entrant));
            if (!parts.isEmpty()) {
                changes.add(new Change(entrant, tournament.played(), parts));
            }
        });
        if (!changes.isEmpty() && !acceptsChanges && !isUpgradeOfLadder(tournament, changes)) {
            throw refuse(tournament, changes);
        }
        database.write(sql -> save(sql, id, now, changes));
        now.keySet().stream().filter(entrant -> isProgram(tournament, entrant)).forEach(entrant -> {
            Entrant program = tournament.definition().entrants().get(entrant);
            fingerprinter.dataFiles(program).forEach(file -> watched.add(new Watched(id, entrant, file)));
        });
    }

    /** The stored fingerprints, by the entrant's number or {@link Change#GAME}. */
    public Map<Integer, Fingerprint> of(long tournament) {
        String query = "SELECT entrant, part, digest FROM fingerprints WHERE tournament = ? AND digest NOT NULL";
        return database.read(sql -> {
            Map<Integer, Fingerprint> stored = new TreeMap<>();
            sql.each(
                    query,
                    row -> stored.computeIfAbsent(row.getInt(1), first -> new Fingerprint(new TreeMap<>()))
                            .parts()
                            .put(row.getString(2), row.getString(3)),
                    tournament);
            return stored;
        });
    }

    /** The changes that were accepted, oldest first. */
    public List<Change> changes(long tournament) {
        String query = """
                SELECT entrant, played, group_concat(part, char(10)) FROM changes WHERE tournament = ?
                GROUP BY played, entrant ORDER BY played, entrant
                """;
        return database.read(sql -> sql.list(
                query,
                row -> new Change(
                        row.getInt(1), row.getLong(2), row.getString(3).lines().toList()),
                tournament));
    }

    /** Takes the files that programs write out of their fingerprints. It is called often, since a kill gives no notice. */
    synchronized void noteWrittenFiles() {
        List<Watched> written = watched.stream()
                .filter(data -> fingerprinter.isOutput(data.file()))
                .toList();
        if (!written.isEmpty() && !database.failure.isDone()) {
            database.write(sql -> {
                for (Watched data : written) {
                    sql.update("""
                            REPLACE INTO fingerprints SELECT id, ?, ?, NULL FROM tournaments WHERE id = ?
                            """, data.entrant(), data.file().toString(), data.tournament());
                }
                return written;
            });
            written.forEach(watched::remove);
        }
    }

    private Map<Integer, Fingerprint> take(Tournament tournament, Catalog catalog) {
        Game game = catalog.game(tournament.definition().game());
        Map<Integer, Fingerprint> now = new HashMap<>();
        now.put(Change.GAME, fingerprinter.of(game, catalog));
        List<Entrant> entrants = tournament.definition().entrants();
        for (int number = 0; number < entrants.size(); number++) {
            if (!tournament.departures().containsKey(number)) {
                now.put(number, fingerprinter.of(entrants.get(number), game, catalog));
            }
        }
        return now;
    }

    /** A new file is no change in itself: to matter, it must be mentioned by an old one, which has then changed. */
    private List<String> changed(Fingerprint stored, Fingerprint now, boolean isProgram) {
        List<String> changed = new ArrayList<>();
        stored.parts().forEach((part, digest) -> {
            // What a plug-in's jar is called doesn't matter.
            boolean isSame = Fingerprint.isFile(part)
                    ? (isProgram && fingerprinter.isOutput(Path.of(part)))
                            || fingerprinter.digest(Path.of(part)).equals(digest)
                    : now.parts().containsValue(digest);
            if (!isSame) {
                changed.add(part);
            }
        });
        return changed;
    }

    private static boolean isProgram(Tournament tournament, int entrant) {
        return entrant != Change.GAME
                && tournament.definition().entrants().get(entrant).kind() == Entrant.Kind.PROGRAM;
    }

    /** A ladder is meant to outlive releases of Agon, so it goes on after one, and its report says so. */
    private static boolean isUpgradeOfLadder(Tournament tournament, List<Change> changes) {
        return tournament.definition().format().takesNewcomers()
                && changes.stream().allMatch(change -> change.parts().equals(List.of(Fingerprint.AGON)));
    }

    private BadInput refuse(Tournament tournament, List<Change> changes) {
        Map<List<String>, List<String>> subjects = new LinkedHashMap<>();
        changes.forEach(change -> subjects.computeIfAbsent(change.parts(), first -> new ArrayList<>())
                .add(change.subject(tournament)));
        StringBuilder message = new StringBuilder();
        subjects.forEach((parts, names) -> message.append(some(parts) + " changed since tournament " + tournament.id()
                + " began, so its results would mix two versions of " + some(names) + ".\n"));
        String advice = "Undo the change, begin a new tournament, or add --accept-changes";
        if (tournament.owner() == Owner.AUTOMATIC) {
            tournaments.finish(tournament.id(), 0, 0);
            advice = "The ladder is closed, and a new one opens when a bot seeks its game";
        }
        return new BadInput(message + advice);
    }

    private static String some(List<String> names) {
        String first = names.stream().limit(MOST_NAMED).map(Plain::line).collect(Collectors.joining(", "));
        return names.size() > MOST_NAMED ? first + " and " + (names.size() - MOST_NAMED) + " more" : first;
    }

    /** A file that is known as a program's output stays so. */
    private static int save(Sql sql, long id, Map<Integer, Fingerprint> now, List<Change> changes) throws SQLException {
        for (Map.Entry<Integer, Fingerprint> entrant : now.entrySet()) {
            sql.update(
                    "DELETE FROM fingerprints WHERE tournament = ? AND entrant = ? AND digest NOT NULL",
                    id,
                    entrant.getKey());
            for (Map.Entry<String, String> part : entrant.getValue().parts().entrySet()) {
                sql.update(
                        "INSERT OR IGNORE INTO fingerprints VALUES (?, ?, ?, ?)",
                        id,
                        entrant.getKey(),
                        part.getKey(),
                        part.getValue());
            }
        }
        for (Change change : changes) {
            for (String part : change.parts()) {
                sql.update(
                        "INSERT OR IGNORE INTO changes VALUES (?, ?, ?, ?)",
                        id,
                        change.entrant(),
                        change.played(),
                        part);
            }
        }
        return changes.size();
    }
}
