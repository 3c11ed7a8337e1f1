package agon.competition;

import agon.definition.Definition;
import agon.result.Result;
import agon.standings.Rankings;
import agon.standings.Standings;
import agon.store.Store;
import agon.store.Tournament;
import java.util.function.Predicate;

/** Standings that are kept between reports, and take in only the results that are new. */
final class RunningStandings {
    final Standings standings;
    private long seen;

    RunningStandings(Definition definition) {
        standings = new Standings(definition.points(), seat -> Rankings.of(definition, seat));
    }

    /** Returns how many results there are in all, ranked or not. */
    long update(Store store, Tournament tournament, Predicate<Result> isRanked) {
        store.matches().resultsAfter(tournament.id(), seen, result -> {
            seen++;
            if (isRanked.test(result)) {
                standings.add(result);
            }
        });
        return seen;
    }
}
