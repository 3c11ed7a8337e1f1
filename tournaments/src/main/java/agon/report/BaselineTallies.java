package agon.report;

import agon.definition.Definition;
import agon.definition.Format;
import agon.game.Scoring;
import agon.match.Entrant;
import agon.report.Grade.Tally;
import agon.result.Result;
import agon.store.Matches;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How each entrant did against each baseline. Where a tournament names none, the bundled agents in it serve. */
final class BaselineTallies {
    private final Comparator<Result.Seat> merit;

    /** The baselines' names, by their numbers. */
    private final Map<Integer, String> baselines = new LinkedHashMap<>();

    private final Map<Integer, Map<String, Tally>> tallies = new HashMap<>();

    BaselineTallies(Matches matches, long id, Definition definition) {
        merit = Comparator.comparingDouble(Result.Seat::score)
                .thenComparingDouble(
                        seat -> definition.scoring() == Scoring.SOLVED && seat.score() > 0 ? -seat.costOrMoves() : 0);
        List<Entrant> entrants = definition.entrants();
        IntStream.range(0, entrants.size())
                .filter(number -> definition.format() instanceof Format.Baselines named
                        ? number < named.count()
                        : entrants.get(number).kind() == Entrant.Kind.AGENT)
                .forEach(number -> baselines.put(number, entrants.get(number).name()));
        // In a game of one seat, two entrants meet by playing the same round. A ladder deals each its own.
        if (definition.seats() > 1 && !definition.points().hasAdversary()) {
            matches.results(id, result -> result.seats().forEach(seat -> compare(seat, result.seats())));
        } else if (definition.seats() == 1 && !definition.format().takesNewcomers()) {
            Map<Integer, List<Result.Seat>> rounds = new HashMap<>();
            matches.results(
                    id,
                    result -> result.seats().stream()
                            .filter(seat -> baselines.containsKey(seat.player()))
                            .forEach(seat -> rounds.computeIfAbsent(result.round(), first -> new ArrayList<>())
                                    .add(seat)));
            matches.results(
                    id, result -> compare(result.seats().get(0), rounds.getOrDefault(result.round(), List.of())));
        }
    }

    List<String> names() {
        return List.copyOf(baselines.values());
    }

    /** In the order of the baselines, without those that the entrant has not met. */
    Map<String, Tally> of(int entrant) {
        Map<String, Tally> ordered = new LinkedHashMap<>();
        Map<String, Tally> own = tallies.getOrDefault(entrant, Map.of());
        names().stream().filter(own::containsKey).forEach(name -> ordered.put(name, own.get(name)));
        return ordered;
    }

    private void compare(Result.Seat own, List<Result.Seat> others) {
        for (Result.Seat other : others) {
            String baseline = baselines.get(other.player());
            if (baseline != null && other.player() != own.player()) {
                tallies.computeIfAbsent(own.player(), first -> new HashMap<>())
                        .merge(baseline, Tally.of(merit.compare(own, other)), Tally::plus);
            }
        }
    }
}
