package agon.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.definition.PointsRules;
import agon.game.Milestones;
import agon.match.Reason;
import agon.result.Effort;
import agon.result.Result;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointsRankingTest {
    private static final int OPENINGS = 3;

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

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void equalSlidersAreLevelHoweverTheyPlaceTiles(boolean isProduct) {
        double[] skill = {10, 10, 300};
        double[] allowedBy = {100, 500, 900};
        playRounds(
                5,
                (round, slider, adversary) -> round
                        * (isProduct ? skill[slider] * allowedBy[adversary] : skill[slider] + allowedBy[adversary]));
        assertThat(places(0)).extracting(Place::player).containsExactly(2, 0, 1);
        assertThat(places(0).get(1).meanScore()).isCloseTo(isProduct ? 15_000 : 1530, within(0.1));
        assertThat(places(0).get(2).meanScore()).isCloseTo(isProduct ? 15_000 : 1530, within(0.1));
        assertThat(places(0).get(1).overNext().likelihood()).isEqualTo(0.5);
        assertThat(places(1)).extracting(Place::player).containsExactly(0, 1, 2);
    }

    @Test
    void twoEntrantsThatOnlyMetEachOtherAreNotCompared() {
        add(1, 0, 1, 100, null);
        add(1, 1, 0, 900, null);
        assertThat(places(0).subList(0, 2))
                .extracting(place -> ((Measure.Points) place.measure()).group())
                .containsExactly(1, 2);
        assertThat(places(0)).allMatch(place -> place.overNext() == null);
        assertThat(places(0).get(2).measure()).isEqualTo(new Measure.None());
    }

    @Test
    void playingTheSameMatchesAgainNarrowsNothing() {
        Points byOpening = (round, slider, adversary) ->
                500 + new Random(97L * (round % OPENINGS * 9 + slider * 3 + adversary)).nextInt(900);
        playRounds(OPENINGS, byOpening);
        Measure.Points once = (Measure.Points) places(0).get(0).measure();
        standings = standings(new PointsRules(true, true, Milestones.NONE));
        playRounds(100 * OPENINGS, byOpening);
        Measure.Points often = (Measure.Points) places(0).get(0).measure();
        assertThat(often.meanScoreLow()).isCloseTo(once.meanScoreLow(), within(0.1));
        assertThat(often.meanScoreHigh()).isCloseTo(once.meanScoreHigh(), within(0.1));
        assertThat(standings.boards().get(0).rank(3, player -> 0).repeats()).isEqualTo(99 * OPENINGS * 6);
    }

    private interface Points {
        double of(int round, int slider, int adversary);
    }

    private void playRounds(int rounds, Points points) {
        for (int round = 1; round <= rounds; round++) {
            for (int slider = 0; slider < 3; slider++) {
                for (int step = 1; step < 3; step++) {
                    int adversary = (slider + step) % 3;
                    add(round, slider, adversary, points.of(round, slider, adversary), null);
                }
            }
        }
    }

    private void add(int round, int slider, int adversary, double points, Reason forfeit) {
        List<Result.Seat> seats = List.of(
                new Result.Seat(slider, points, null, Effort.NONE),
                new Result.Seat(adversary, -points, forfeit, Effort.NONE));
        standings.add(new Result(0, round, round % OPENINGS, (int) points, 0, 0, seats));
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
