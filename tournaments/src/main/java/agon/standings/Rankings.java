package agon.standings;

import agon.definition.Definition;
import agon.definition.ScheduleKind;
import agon.game.Scoring;

/** Picks the ranking that suits a tournament. */
public final class Rankings {
    private Rankings() {}

    /** For the players in one seat, where roles are ranked apart, and otherwise for all of them. */
    public static Ranking of(Definition definition, int seat) {
        if (definition.schedule() != ScheduleKind.LADDER) {
            return of(definition.scoring(), definition.seats(), seat);
        }
        return switch (definition.scoring()) {
            case SHARES -> new LadderElo(definition);
            case POINTS -> new LadderPoints(seat);
            case SOLVED -> new LadderSolved();
        };
    }

    public static Ranking of(Scoring scoring, int seats, int seat) {
        return switch (scoring) {
            case SHARES -> new EloRanking(seats);
            case POINTS -> new PointsRanking(seat);
            case SOLVED -> new SolvedRanking();
        };
    }
}
