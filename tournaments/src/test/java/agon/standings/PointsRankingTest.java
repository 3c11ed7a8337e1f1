package agon.standings;

import static org.assertj.core.api.Assertions.assertThat;

import agon.definition.PointsRules;
import agon.game.Milestones;
import agon.match.Reason;
import agon.result.Effort;
import agon.result.Result;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PointsRankingTest {
    private Standings standings = standings(new PointsRules(true, true, Milestones.NONE));

    @Property(seed = "1")
    void alwaysForfeitingRanksLastWhateverItScores(
            @ForAll @Size(6) List<@IntRange(min = -99, max = 99) Integer> scores) {
        standings = standings(PointsRules.NONE);
        for (int i = 0; i < scores.size(); i++) {
            addAlone(1 + i / 3, i % 3, scores.get(i), i % 3 == 0 ? Reason.RESIGN : null, 0);
        }
        assertThat(places(0).get(2).player()).isZero();
    }

    @Test
    void aForfeitThatTheGameScoresKeepsThatScore() {
        standings = standings(new PointsRules(false, true, Milestones.NONE));
        addAlone(1, 0, 500, Reason.TIMEOUT, 0);
        addAlone(1, 1, 100, null, 0);
        assertThat(places(0).get(0).meanScore()).isEqualTo(500);
    }

    @Test
    void milestonesAreThoseReachedAndTheStatedOnesUpToTheGoal() {
        standings = standings(new PointsRules(false, true, new Milestones(List.of(10, 20, 30, 40, 50, 60), 50)));
        addAlone(1, 0, 1, null, 20);
        addAlone(2, 0, 1, null, 35);
        assertThat(((Measure.Points) places(0).get(0).measure()).reached())
                .isEqualTo(Map.of(20, 1.0, 30, 0.5, 35, 0.5, 40, 0.0, 50, 0.0));
    }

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

    private void addAlone(int round, int player, double points, Reason forfeit, int milestone) {
        standings.add(new Result(
                0, round, round, 0, milestone, 0, List.of(new Result.Seat(player, points, forfeit, Effort.NONE))));
    }

    private static Standings standings(PointsRules rules) {
        return new Standings(rules, board -> new PointsRanking(rules, board));
    }

    private List<Place> places(int seat) {
        return standings.boards().get(seat).rank(3, player -> 0).places();
    }
}
