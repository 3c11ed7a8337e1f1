package agon.competition;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.definition.Format;
import agon.standings.Rankings;
import agon.store.Store;
import agon.store.Tournament;

/** A ladder, which ranks bots by their latest results on a scale that its own agents set. */
final class LadderCompetition implements Competition {
    private final Definition definition;
    private final Format.Ladder format;
    private final RunningStandings running;

    LadderCompetition(Definition definition, Format.Ladder format) {
        this.definition = definition;
        this.format = format;
        running = new RunningStandings(definition, Rankings::ofLadder);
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
        long matches = running.update(store, tournament, result -> true);
        return new Overview(
                running.standings, matches, matches, 0, player -> 0, (leaderboard, shownSpec) -> Section.NONE);
    }
}
