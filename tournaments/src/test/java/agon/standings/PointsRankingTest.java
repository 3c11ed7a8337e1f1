package agon.standings;

import static org.assertj.core.api.Assertions.assertThat;

import agon.game.Scoring;
import agon.match.Reason;
import agon.result.Effort;
import agon.result.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointsRankingTest {
    private final Standings standings = new Standings(Scoring.POINTS, 2, PointsRanking::new);

    @Test
    void oneForfeitPutsAnAdversaryLastInItsRound() {
        add(1, 1, 0, 4, Reason.RESIGN);
        add(1, 2, 0, 10, null);
        add(1, 0, 1, 900, null);
        add(1, 2, 1, 900, null);
        add(1, 0, 2, 800, null);
        add(1, 1, 2, 800, null);

        assertThat(places(1)).extracting(Place::player).containsExactly(2, 1, 0);
    }

    @Test
    void equalSlidersAreLevelHoweverTheyPlaceTiles() {
        double[] allowedBy = {100, 500, 900};
        for (int round = 1; round <= 5; round++) {
            for (int slider = 0; slider < 3; slider++) {
                for (int step = 1; step < 3; step++) {
                    int adversary = (slider + step) % 3;
                    add(round, slider, adversary, allowedBy[adversary] + round, null);
                }
            }
        }

        assertThat(places(0).subList(0, 2)).allMatch(place -> place.overNext().likelihood() == 0.5);
    }

    private void add(int round, int slider, int adversary, double points, Reason forfeit) {
        List<Result.Seat> seats = List.of(
                new Result.Seat(slider, points, null, Effort.NONE),
                new Result.Seat(adversary, -points, forfeit, Effort.NONE));
        standings.add(new Result(0, round, round, 0, 0, 0, seats));
    }

    private List<Place> places(int seat) {
        return standings.boards().get(seat).rank(3, player -> 0).places();
    }
}
