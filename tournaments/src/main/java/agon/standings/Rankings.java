package agon.standings;

import agon.definition.Definition;
import agon.game.Scoring;

/** Picks the ranking that suits a tournament. */
public final class Rankings {
    private Rankings() {}

    /** For the players in one seat, where roles are ranked apart, and otherwise for all of them. */
    public static Ranking of(Definition definition, int seat) {
        return of(definition.scoring(), definition.seats(), seat);
    }

    public static Ranking of(Scoring scoring, int seats, int seat) {
        return switch (scoring) {
            case SHARES -> new EloRanking(seats);
            case POINTS -> new PointsRanking(seat);
            case SOLVED -> new SolvedRanking();
        };
    }
}
