package agon.standings;

import agon.definition.Definition;
import agon.result.Snapshot;
import java.util.List;
import java.util.stream.IntStream;

/** The standings of a ladder, on which players have played different numbers of matches at different times. */
public final class LadderStandings {
    private final List<LadderRanking> rankings;
    private final Standings standings;

    public LadderStandings(Definition ladder) {
        rankings = IntStream.range(0, ladder.points().boards())
                .mapToObj(seat -> ranking(ladder, seat))
                .toList();
        standings = new Standings(ladder.points(), rankings::get);
    }

    public Standings standings() {
        return standings;
    }

    /** Saves these standings, or loads them if they are new. They then go on exactly as the saved ones would. */
    public LadderStandings transfer(Snapshot snapshot) {
        standings.transferTotals(snapshot);
        rankings.forEach(ranking -> ranking.transfer(snapshot));
        return this;
    }

    private static LadderRanking ranking(Definition ladder, int seat) {
        return switch (ladder.scoring()) {
            case SHARES -> new LadderElo(ladder);
            case POINTS -> new LadderPoints(ladder.points(), seat);
            case SOLVED -> new LadderSolved();
        };
    }
}
