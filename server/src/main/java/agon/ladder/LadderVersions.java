package agon.ladder;

import agon.access.BotNames;
import agon.definition.Budgets;
import agon.definition.Draft;
import agon.lobby.Lobby;
import agon.match.Entrant;
import agon.spec.Origin;
import agon.standings.Standing;
import agon.store.Store;
import agon.store.StoredVersion;
import agon.store.Tournament;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Enters handed-in code in one ladder: for each author, the version that is current. It uses the store, so no event loop may call it. */
public final class LadderVersions {
    /** Follows an author's name where the ladder's file has an entrant of that name already. */
    public static final String SUFFIX = " (submitted)";

    private final Store store;
    private final Lobby lobby;
    private final Ladder ladder;
    private final Draft keys;
    private final Budgets budgets;
    private final Set<String> takenNames;

    /** The keys of the authors in the ladder's folder. */
    private final Set<String> listed = new HashSet<>();

    LadderVersions(Store store, Lobby lobby, Ladder ladder, LadderTerms terms, Budgets budgets) {
        this.store = store;
        this.lobby = lobby;
        this.ladder = ladder;
        this.budgets = budgets;
        keys = terms.draft();
        takenNames = ladder.stored.definition().entrants().stream()
                .limit(terms.entered())
                .map(entrant -> BotNames.key(entrant.name()))
                .collect(Collectors.toSet());
    }

    /** The ladder, as it was when the server began to host it. */
    public Tournament stored() {
        return ladder.stored;
    }

    /** As {@link Definition#publicGame}. */
    public String game() {
        return ladder.stored.definition().publicGame();
    }

    /** The keys of its file that say where code comes from and how it runs. */
    public Draft keys() {
        return keys;
    }

    /** Takes the versions of an author who is in the ladder's folder, from now on. */
    public synchronized void list(String key) {
        if (listed.add(key)) {
            update(key);
        }
    }

    /** Hears that one of an author's versions has been tested. */
    public synchronized void update(String key) {
        if (ladder.isOpen() && (keys.takesUploads() || listed.contains(key))) {
            store.versions().current(game(), key).ifPresent(version -> enter(version, 0));
        }
    }

    boolean isOpen() {
        return ladder.isOpen();
    }

    /**
     * Brings back the versions that the ladder had. One that takes uploads also gets those that other ladders of the game took,
     * so that changing its file doesn't make a class hand in again.
     */
    synchronized void resume(List<Standing> standings) {
        Map<String, Standing> lines =
                standings.stream().collect(Collectors.toMap(Standing::name, line -> line, (one, other) -> one));
        for (StoredVersion version : store.versions().current(game())) {
            Standing line = lines.get(name(version));
            boolean isEntered = line != null && line.version() != null;
            if (isEntered || keys.takesUploads()) {
                enter(
                        version,
                        line != null
                                        && Objects.equals(
                                                line.version(),
                                                version.version().number())
                                ? line.played()
                                : 0);
            }
        }
    }

    private void enter(StoredVersion version, int played) {
        store.versions().restore(version);
        Entrant entrant = budgets.entrant(
                        name(version), version.code().in(budgets.sandbox()).spec(), Origin.HERE)
                .with(version.version());
        store.versions()
                .enter(stored().id(), version, entrant)
                .ifPresent(number -> lobby.execute(() -> ladder.add(new Contender(number, entrant), played)));
    }

    private String name(StoredVersion version) {
        return takenNames.contains(version.key()) ? version.name() + SUFFIX : version.name();
    }
}
