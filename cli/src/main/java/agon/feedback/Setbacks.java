package agon.feedback;

import agon.definition.Definition;
import agon.game.Scoring;
import agon.match.Reason;
import agon.result.Result;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The matches that one entrant has most to learn from. However many it played, only a few are remembered. */
final class Setbacks {
    /** One forfeit seldom differs from the last of its kind. */
    private static final int FORFEITS_OF_A_KIND = 3;

    /** @param turn how many losses to the same opponent came before it, or else the seat */
    private record Loss(long match, int turn, double score) {}

    private final Definition definition;
    private final int mostLosses;
    private final Map<Reason, Integer> forfeitCounts = new EnumMap<>(Reason.class);
    private final List<Long> forfeits = new ArrayList<>();
    private final Map<Integer, Integer> lossesByOpponent = new HashMap<>();
    private final List<Loss> losses = new ArrayList<>();
    private int lossCount;

    Setbacks(Definition definition, int mostLosses) {
        this.definition = definition;
        this.mostLosses = mostLosses;
    }

    /** Nobody loses a game of one seat, or one in which an adversary only keeps the other's points low. */
    static boolean hasLosers(Definition definition) {
        return definition.seats() > 1 && !definition.points().hasAdversary();
    }

    void add(Result result, Result.Seat own) {
        if (own.forfeit() != null) {
            if (forfeitCounts.merge(own.forfeit(), 1, Integer::sum) <= FORFEITS_OF_A_KIND) {
                forfeits.add(result.match());
            }
            return;
        }
        Result.Seat winner = result.seats().stream()
                .max(Comparator.comparingDouble(Result.Seat::score))
                .orElseThrow();
        // Where nobody loses, the lowest scores stand in, and in a puzzle the longest solutions.
        boolean isAlone = !hasLosers(definition);
        if (isAlone || own.score() < winner.score()) {
            lossCount++;
            int turn = isAlone ? result.seats().indexOf(own) : lossesByOpponent.merge(winner.player(), 1, Integer::sum);
            boolean isSolved = definition.scoring() == Scoring.SOLVED && own.score() > 0;
            losses.add(new Loss(result.match(), turn, isSolved ? 1 / (1 + own.costOrMoves()) : own.score()));
            losses.sort(Comparator.comparingInt(Loss::turn).thenComparingDouble(Loss::score));
            losses.subList(Math.min(mostLosses, losses.size()), losses.size()).clear();
        }
    }

    Map<Reason, Integer> forfeitCounts() {
        return forfeitCounts;
    }

    List<Long> forfeits() {
        return forfeits;
    }

    /** Of the matches that it played to the end. */
    int lossCount() {
        return lossCount;
    }

    /** One against each opponent comes before a second against any. */
    List<Long> losses() {
        return losses.stream().map(Loss::match).toList();
    }
}
