package agon.competition;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.definition.Format;
import agon.standings.LadderStandings;
import agon.standings.Standings;
import agon.store.Store;
import agon.store.Tournament;
import org.jspecify.annotations.Nullable;

/** A ladder, which ranks bots by their latest results on a scale that its own agents set. */
final class LadderCompetition implements Competition {
    /** Reading this many results takes about a twentieth of a second, so a snapshot may lag behind by as many. */
    private static final int MATCHES_BETWEEN_SNAPSHOTS = 10_000;

    /** A large snapshot is renewed less often, so that it never costs the disk more than the matches themselves do. */
    private static final int SNAPSHOT_BYTES_A_MATCH = 200;

    private final Definition definition;
    private final Format.Ladder format;
    private @Nullable LadderStandings kept;
    private long matchesInSnapshot;

    LadderCompetition(Definition definition, Format.Ladder format) {
        this.definition = definition;
        this.format = format;
    }

    /** Only the round robin of its agents is known in advance. */
    @Override
    public long mostMatches() {
        return LadderFixtures.calibration(definition).checkedMost();
    }

    @Override
    public FixtureSource fixtures(Store store, Tournament tournament, Catalog catalog) {
        return new LadderFixtures(store, tournament, catalog.game(definition.game()), format);
    }

    @Override
    public Overview overview(Store store, Tournament tournament) {
        Standings standings = update(store, tournament.id()).standings();
        long matches = standings.matches();
        return new Overview(standings, matches, matches, 0, player -> 0, (leaderboard, shownSpec) -> Section.NONE);
    }

    @Override
    public void saveSnapshot(Store store, long tournament) {
        LadderStandings current = update(store, tournament);
        long unsaved = current.standings().matches() - matchesInSnapshot;
        if (unsaved >= MATCHES_BETWEEN_SNAPSHOTS
                && unsaved >= store.snapshots().bytes(tournament) / SNAPSHOT_BYTES_A_MATCH) {
            store.snapshots().save(tournament, current::transfer);
            matchesInSnapshot += unsaved;
        }
    }

    /** A ladder's results are never changed or taken back, so any snapshot of it, however old, is a right start. */
    private LadderStandings update(Store store, long ladder) {
        LadderStandings current = kept == null ? load(store, ladder) : kept;
        // Standings that fail in the middle of a result are dropped, so that they can never be saved.
        kept = null;
        store.matches().resultsAfter(ladder, current.standings().matches(), current.standings()::add);
        kept = current;
        return current;
    }

    private LadderStandings load(Store store, long ladder) {
        LadderStandings loaded = store.snapshots()
                .load(ladder, new LadderStandings(definition)::transfer)
                .orElseGet(() -> new LadderStandings(definition));
        matchesInSnapshot = loaded.standings().matches();
        return loaded;
    }
}
