package agon.competition;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.game.Game;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import agon.tuning.Allowance;
import agon.tuning.Course;
import agon.tuning.Tuner;
import agon.tuning.Tunings;
import java.util.Optional;

/** A search for weights, and then a confirmation. Only the confirmation is ranked, since candidates are no entrants. */
final class TuningCompetition implements Competition {
    private final RunningStandings running;

    TuningCompetition(Definition definition) {
        running = new RunningStandings(definition);
    }

    @Override
    public long mostMatches() {
        return Allowance.MOST_MATCHES;
    }

    @Override
    public FixtureSource fixtures(Store store, Tournament tournament, Catalog catalog) {
        Game game = catalog.game(tournament.definition().game());
        return new ScheduledFixtures(store, tournament, game, new Tuner(store, tournament, catalog));
    }

    @Override
    public Overview overview(Store store, Tournament tournament) {
        Optional<Course> course = Course.of(new Tunings(store), tournament.id());
        int entrants = tournament.definition().entrants().size();
        long matches = running.update(
                store, tournament, result -> result.seats().get(0).player() < entrants);
        boolean isFinished = tournament.status() == Status.FINISHED;
        return new Overview(
                running.standings,
                matches,
                Math.max(matches, course.map(Course::planned).orElse(0L)),
                0,
                player -> 0,
                (leaderboard, shownSpec) -> course.<Section>map(
                                known -> TuningResult.of(known, leaderboard, isFinished, shownSpec))
                        .orElse(Section.NONE));
    }
}
