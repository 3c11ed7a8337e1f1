package agon.standings;

import agon.definition.Definition;
import agon.definition.PointsRules;
import agon.game.Scoring;
import agon.match.Entrant;
import java.util.function.IntPredicate;

/** Picks the ranking that suits a tournament. */
public final class Rankings {
    private Rankings() {}

    /** For the players in one seat, where roles are ranked apart, and otherwise for all of them. */
    public static Ranking of(Definition definition, int seat) {
        IntPredicate isAgent = player -> definition.entrants().get(player).kind() == Entrant.Kind.AGENT;
        Pairings pairings = Pairings.of(definition.format());
        return of(definition.scoring(), definition.points(), definition.seats(), seat, pairings, isAgent);
    }

    /** For results from elsewhere, of whose players nothing is known. */
    public static Ranking of(Scoring scoring, PointsRules points, int seats, int seat) {
        return of(scoring, points, seats, seat, new Pairings.Inferred(), player -> false);
    }

    private static Ranking of(
            Scoring scoring, PointsRules points, int seats, int seat, Pairings pairings, IntPredicate isAgent) {
        return switch (scoring) {
            case SHARES -> new EloRanking(seats, pairings);
            case POINTS -> new PointsRanking(points, seat);
            case SOLVED -> new SolvedRanking(isAgent);
        };
    }
}
