package agon.competition;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.definition.Extent;
import agon.definition.Format;
import agon.schedule.AdaptiveSchedule;
import agon.schedule.Knockout;
import agon.schedule.RoundRobin;
import agon.schedule.Schedule;
import agon.schedule.SprtSchedule;
import agon.schedule.Swiss;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.List;

/** All that differs between one format of tournament and another. It belongs to one thread at a time. */
public interface Competition {
    /** This and {@link #schedule} are the only places that ask which format a tournament has. */
    static Competition of(Definition definition) {
        Format format = definition.format();
        if (format instanceof Format.Ladder ladder) {
            return new LadderCompetition(definition, ladder);
        } else if (format instanceof Format.Tuning) {
            return new TuningCompetition(definition);
        } else if (format instanceof Format.Sprt) {
            return new ScheduledCompetition<>(
                    definition,
                    () -> (SprtSchedule) schedule(definition),
                    (sprt, current) -> new SprtSection(sprt.summary(), current.entrants()));
        } else if (format instanceof Format.Knockout) {
            return new ScheduledCompetition<>(definition, () -> (Knockout) schedule(definition), KnockoutSection::of);
        } else if (format instanceof Format.Swiss) {
            return new ScheduledCompetition<>(definition, () -> (Swiss) schedule(definition), SwissSection::of);
        }
        return ScheduledCompetition.of(definition, () -> schedule(definition));
    }

    /** A new schedule, of the fixtures that follow from a definition and its results. A ladder's is its calibration. */
    static Schedule schedule(Definition definition) {
        Format format = definition.format();
        int entrants = definition.entrants().size();
        int seats = definition.seats();
        int rounds = definition.rounds();
        List<Extent> sizes = new ArrayList<>(definition.earlier());
        if (format instanceof Format.Ladder) {
            return LadderFixtures.calibration(definition);
        } else if (format instanceof Format.Sprt sprt) {
            return new SprtSchedule(sprt.hypotheses(), rounds);
        } else if (format instanceof Format.Swiss) {
            return new Swiss(entrants, rounds);
        } else if (format instanceof Format.Knockout) {
            return new Knockout(entrants, rounds);
        } else if (format instanceof Format.Adaptive adaptive) {
            sizes.add(new Extent(entrants, rounds, adaptive.matches()));
            return new AdaptiveSchedule(sizes, adaptive.margin());
        }
        sizes.add(new Extent(entrants, rounds, 0));
        boolean isGauntlet = format instanceof Format.Gauntlet && seats > 1;
        int baselines = format instanceof Format.Baselines fixed ? fixed.count() : entrants;
        return new RoundRobin(sizes, seats, isGauntlet, baselines);
    }

    /** How many match IDs to reserve for it. */
    long mostMatches();

    /** How many matches it expects before any is played. */
    default long plannedMatches() {
        return mostMatches();
    }

    /** Works out from the stored matches what is left to play. */
    FixtureSource fixtures(Store store, Tournament tournament, Catalog catalog);

    /** Ranks the stored matches. It may keep what it has read, and read only the new ones next time. */
    Overview overview(Store store, Tournament tournament);

    /** Stores what it has made of the matches, where that spares the next process much reading. */
    default void saveSnapshot(Store store, long tournament) {}
}
