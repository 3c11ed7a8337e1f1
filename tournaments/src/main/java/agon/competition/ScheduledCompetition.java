package agon.competition;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.schedule.Schedule;
import agon.schedule.ScheduleReplay;
import agon.standings.Standings;
import agon.store.Store;
import agon.store.Tournament;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A competition whose fixtures follow from its definition and its results: all but ladders and tunings. */
final class ScheduledCompetition<S extends Schedule> implements Competition {
    private final Definition definition;
    private final Supplier<S> newSchedule;
    private final BiFunction<S, Definition, Section> section;
    private RunningStandings running;

    ScheduledCompetition(Definition definition, Supplier<S> newSchedule, BiFunction<S, Definition, Section> section) {
        this.definition = definition;
        this.newSchedule = newSchedule;
        this.section = section;
        running = new RunningStandings(definition);
    }

    static Competition of(Definition definition, Supplier<Schedule> newSchedule) {
        return new ScheduledCompetition<>(definition, newSchedule, (schedule, current) -> Section.NONE);
    }

    @Override
    public long mostMatches() {
        return newSchedule.get().checkedMost();
    }

    @Override
    public long plannedMatches() {
        Schedule schedule = newSchedule.get();
        return Math.min(schedule.planned(), schedule.checkedMost());
    }

    @Override
    public FixtureSource fixtures(Store store, Tournament tournament, Catalog catalog) {
        return new ScheduledFixtures(store, tournament, catalog.game(definition.game()), newSchedule.get());
    }

    @Override
    public Overview overview(Store store, Tournament tournament) {
        S schedule = newSchedule.get();
        if (schedule.isNeededForReports()) {
            replay(store, tournament, schedule);
        } else {
            running.update(store, tournament, result -> true);
        }
        Standings standings = running.standings;
        return new Overview(
                standings,
                standings.matches(),
                schedule.planned(),
                schedule.hasEqualRounds() ? standings.rounds() : 0,
                schedule::stage,
                (leaderboard, shownSpec) -> section.apply(schedule, tournament.definition()));
    }

    /** An adaptive schedule's state depends on the order of the results, so it is rebuilt from the first. */
    private void replay(Store store, Tournament tournament, Schedule schedule) {
        running = new RunningStandings(definition);
        ScheduleReplay replay =
                new ScheduleReplay(schedule, tournament.departures().keySet());
        store.matches().results(tournament.id(), result -> {
            if (replay.add(tournament.ids().fixture(result.match()), result)) {
                running.standings.add(result);
            }
        });
        replay.finish();
    }
}
