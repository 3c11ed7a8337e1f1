package agon.standings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.definition.PointsRules;
import agon.match.Reason;
import agon.rating.Anchor;
import agon.result.Effort;
import agon.result.Result;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Players 0 to 2 are the ladder's agents, and the rest are bots. */
class LadderRankingTest {
    private static final double[] AGENTS = {-200, 0, 200};

    private final Random random = new Random(7);
    private Standings standings = ladder("tictactoe");
    private int matches;

    @Test
    void aLargeFieldIsPlacedOnTheAgentsScaleAndItsIntervalsHold() {
        int bots = 300;
        double[] elos = IntStream.range(0, 3 + bots)
                .mapToDouble(player -> player < 3 ? AGENTS[player] : 150 + 200 * random.nextGaussian())
                .toArray();
        calibrate();
        for (int i = 0; i < 150 * bots; i++) {
            int one = 3 + random.nextInt(bots);
            int other = i % 10 == 0 ? random.nextInt(3) : 3 + (one - 2 + random.nextInt(bots - 1)) % bots;
            duel(one, elos[one], other, elos[other]);
        }
        List<Measure.Elo> fitted = elos(3 + bots);
        long covered = IntStream.range(3, 3 + bots)
                .filter(bot -> fitted.get(bot).eloLow() < elos[bot]
                        && elos[bot] < fitted.get(bot).eloHigh())
                .count();
        assertThat(covered).isBetween(bots * 92L / 100, (long) bots);
    }

    @Test
    void aBotThatImprovesRisesAndTakesNeitherTheAgentsNorARetiredRivalWithIt() {
        calibrate();
        for (int i = 0; i < 2000; i++) {
            duel(3, -100, i % 3, AGENTS[i % 3]);
            duel(3, -100, 4, -100);
        }
        List<Measure.Elo> before = elos(5);
        for (int i = 0; i < Window.SIZE; i++) {
            duel(3, 300, i % 3, AGENTS[i % 3]);
        }
        List<Measure.Elo> after = elos(5);
        assertThat(before.get(3).elo()).isCloseTo(-100, within(60.0));
        assertThat(after.get(3).elo()).isCloseTo(300, within(60.0));
        assertThat(after.get(4).elo()).isCloseTo(-100, within(60.0));
        assertThat(after.subList(0, 3)).isEqualTo(before.subList(0, 3));
    }

    @Test
    void lookingAtTheRankingChangesNothing() {
        List<List<Measure.Elo>> outcomes = IntStream.of(1000, 7)
                .mapToObj(lookEvery -> {
                    standings = ladder("tictactoe");
                    random.setSeed(1);
                    matches = 0;
                    for (int i = 1; i < 600; i++) {
                        duel(i % 6, 0, (i + 1 + i / 6 % 5) % 6, 50);
                        elos(i % lookEvery == 0 ? 6 : 0);
                    }
                    return elos(6);
                })
                .toList();
        assertThat(outcomes.get(0)).isEqualTo(outcomes.get(1));
    }

    @Test
    void aPerfectScoreAndNoScoreAreFinite() {
        for (int i = 0; i < 1000; i++) {
            duel(3, 1e6, 0, 0);
        }
        assertThat(elos(5)).hasSize(2).allMatch(elo -> Double.isFinite(elo.eloLow()) && Double.isFinite(elo.eloHigh()));
        assertThat(places(5, 0).get(0).player()).isEqualTo(3);
    }

    @Test
    void pointsAreThoseOfRecentMatchesAndAnAdversaryGainsNothingByForfeiting() {
        standings = ladder("2048:spawn=adversary");
        for (int i = 0; i < 2 * Window.SIZE; i++) {
            boolean isRecent = i >= Window.SIZE;
            add(isRecent ? 2048 : 64, seat(3, isRecent ? 9000 : 100, null), seat(0, isRecent ? -9000 : -100, null));
        }
        add(8, seat(1, 4, null), seat(4, -4, Reason.RESIGN));
        Place slider = places(5, 0).get(0);
        assertThat(slider.meanScore()).isEqualTo(9000);
        assertThat(((Measure.Points) slider.measure()).reached()).containsEntry(2048, 1.0);
        assertThat(places(5, 1)).filteredOn(place -> place.player() == 4).allMatch(place -> place.meanScore() == -9000);
    }

    @Test
    void aForfeitThatTheGameGivesNoScoreIsNoBetterThanAnyMatchBeforeOrAfterIt() {
        standings = new Standings(PointsRules.NONE, board -> new LadderPoints(PointsRules.NONE, board));
        add(0, seat(0, -1, Reason.RESIGN), seat(1, -20, null));
        add(0, seat(2, -50, null), seat(1, -20, null));
        assertThat(places(3, 0)).extracting(Place::player).containsExactly(1, 2, 0);
        assertThat(places(3, 0)).extracting(Place::meanScore).containsExactly(-20.0, -50.0, -50.0);
    }

    @Test
    void puzzlesAreRankedByTheShareSolvedAndNotByHowManyWereTried() {
        standings = new Standings(PointsRules.NONE, seat -> new LadderSolved());
        for (int i = 0; i < 100; i++) {
            add(0, seat(0, i % 2, null));
        }
        for (int i = 0; i < Rung.FEWEST_MATCHES; i++) {
            add(0, seat(1, 1, null));
        }
        assertThat(places(2, 0)).extracting(Place::meanScore).containsExactly(1.0, 0.5);
    }

    @Test
    void aBotsIntervalIncludesTheErrorOfTheScale() {
        for (int i = 0; i < 30; i++) {
            duel(i % 3, 0, (i + 1) % 3, 0);
        }
        for (int i = 0; i < Window.SIZE; i++) {
            duel(3, 0, 2, 0);
        }
        List<Measure.Elo> elos = elos(4);
        assertThat(elos.get(3).eloHigh() - elos.get(3).elo()).isGreaterThan(90);
        Ranked anchored = standings.boards().get(0).rank(4, player -> 0, new Anchor(2, 1000));
        assertThat(anchored.places())
                .filteredOn(place -> place.player() == 3)
                .singleElement()
                .satisfies(place -> {
                    Measure.Elo elo = (Measure.Elo) place.measure();
                    assertThat(elo.elo()).isCloseTo(1000, within(50.0));
                    assertThat(elo.eloHigh() - elo.elo()).isCloseTo(34, within(2.0));
                });
    }

    @Test
    void oneLuckyMatchIsProvisionalAndComesAfterThoseThatArePlaced() {
        calibrate();
        duel(4, 1e6, 2, 0);
        assertThat(places(5, 0)).extracting(Place::player).containsExactly(2, 1, 0, 4, 3);
        assertThat(places(5, 0))
                .extracting(place -> place.rung().isProvisional())
                .containsExactly(false, false, false, true, true);
        assertThat(places(5, 0).get(0).overNext().isSettled()).isTrue();
        assertThat(places(5, 0).get(2).overNext()).isNull();
    }

    @Test
    void equalBotsAreSeldomSettledHoweverOftenTheirResultsAreRenewed() {
        int settled = 0;
        for (int run = 0; run < 20; run++) {
            standings = ladder("tictactoe");
            boolean isSettled = false;
            for (int i = 1; i <= 10 * Window.SIZE && !isSettled; i++) {
                duel(3, 0, 4, 0);
                isSettled = i % 80 == 0 && places(5, 0).get(0).overNext().isSettled();
            }
            settled += isSettled ? 1 : 0;
        }
        assertThat(settled).isLessThanOrEqualTo(1);
    }

    @Test
    void equalSolversShareARankWhateverPuzzlesTheyGotAndAllTheirSolutionsAreCounted() {
        standings = new Standings(PointsRules.NONE, seat -> new LadderSolved());
        int[] puzzles = {500, 500, 25, 100};
        for (int player = 0; player < puzzles.length; player++) {
            for (int i = 0; i < puzzles[player]; i++) {
                long moves = 15L + random.nextInt(12) + (player == 0 ? 4 : 0);
                add(0, new Result.Seat(player, 1, null, new Effort(moves, 0, 0, 0, 0)));
            }
        }
        assertThat(places(4, 0)).extracting(Place::player).containsExactly(1, 2, 3, 0);
        assertThat(places(4, 0)).extracting(place -> place.rung().isTied()).containsExactly(false, true, true, false);
        assertThat(((Measure.Solved) places(4, 0).get(0).measure()).solved()).isEqualTo(500);
    }

    @Test
    void cheaperSolutionsRankAboveShorterOnes() {
        standings = new Standings(PointsRules.NONE, seat -> new LadderSolved());
        for (int i = 0; i < 100; i++) {
            add(0, new Result.Seat(0, 1, null, new Effort(3, 0, 0, 0, 0), 450.0 + i % 2));
            add(0, new Result.Seat(1, 1, null, new Effort(4, 0, 0, 0, 0), 418.0 + i % 2));
        }
        assertThat(places(2, 0)).extracting(Place::player).containsExactly(1, 0);
        assertThat(places(2, 0).get(0).measure())
                .extracting("meanMoves", "meanCost")
                .containsExactly(4.0, 418.5);
    }

    private static Standings ladder(String game) {
        Draft draft = new Draft().set(Key.GAME, game).set(Key.SCHEDULE, "ladder");
        Definition definition = new Definer(Catalog.bundled())
                .define(draft.add("random").add("random").add("random"));
        return new LadderStandings(definition).standings();
    }

    private void calibrate() {
        for (int i = 0; i < 3000; i++) {
            duel(i % 3, AGENTS[i % 3], (i + 1) % 3, AGENTS[(i + 1) % 3]);
        }
    }

    private void duel(int one, double elo, int other, double othersElo) {
        double score = random.nextDouble() < 1 / (1 + Math.pow(10, (othersElo - elo) / 400)) ? 1 : 0;
        Result.Seat[] seats = {seat(one, score, null), seat(other, 1 - score, null)};
        int first = random.nextInt(2);
        add(0, seats[first], seats[1 - first]);
    }

    private void add(int milestone, Result.Seat... seats) {
        matches++;
        standings.add(new Result(matches, matches, matches % 100, matches, milestone, 0, List.of(seats)));
    }

    private static Result.Seat seat(int player, double score, Reason forfeit) {
        return new Result.Seat(player, score, forfeit, Effort.NONE);
    }

    private List<Place> places(int players, int seat) {
        return standings.boards().get(seat).rank(players, player -> 0).places();
    }

    /** By player. */
    private List<Measure.Elo> elos(int players) {
        return players == 0
                ? List.of()
                : places(players, 0).stream()
                        .sorted(Comparator.comparingInt(Place::player))
                        .filter(place -> place.measure() instanceof Measure.Elo)
                        .map(place -> (Measure.Elo) place.measure())
                        .toList();
    }
}
