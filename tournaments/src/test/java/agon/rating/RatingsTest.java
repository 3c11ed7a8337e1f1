package agon.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatingsTest {
    private final SplittableRandom random = new SplittableRandom(7);

    /** A round robin in which each opening favours a seat, so that its two matches are not independent. */
    private Ratings simulate(double[] elos, int rounds, double drawRate, double openingBias) {
        Duels duels = new Duels();
        for (int round = 0; round < rounds; round++) {
            // An unfair opening hands the match to one seat, whoever sits there.
            double unfair = random.nextDouble() < openingBias ? random.nextInt(2) : -1;
            for (int first = 0; first < elos.length; first++) {
                for (int second = 0; second < elos.length; second++) {
                    if (first != second) {
                        double score = unfair >= 0 ? unfair : play(elos[first] - elos[second], drawRate);
                        duels.add(round, random.nextInt(), first, second, true, score);
                    }
                }
            }
        }
        return new Ratings(duels, elos.length, 2);
    }

    private double play(double lead, double drawRate) {
        double expected = 1 / (1 + Math.pow(10, -lead / 400));
        double draws = drawRate * 2 * Math.min(expected, 1 - expected);
        double roll = random.nextDouble();
        return roll < draws ? 0.5 : roll < expected + draws / 2 ? 1 : 0;
    }

    private double coverage(double spread, int players, int rounds, double drawRate, double openingBias) {
        double[] elos = new double[players];
        for (int i = 0; i < players; i++) {
            elos[i] = spread * (i - (players - 1) / 2.0);
        }
        int covered = 0;
        int trials = 3000 / players;
        for (int trial = 0; trial < trials; trial++) {
            Ratings ratings = simulate(elos, rounds, drawRate, openingBias);
            for (int i = 0; i < players; i++) {
                covered += Math.abs(ratings.elo(i).value() - elos[i])
                                <= ratings.elo(i).error()
                        ? 1
                        : 0;
            }
        }
        return covered / (double) (trials * players);
    }

    @ParameterizedTest
    @CsvSource({"50, 2, 0, 0", "50, 2, 0.5, 0", "60, 5, 0, 0", "60, 5, 0.4, 0", "0, 2, 0, 0.5", "0, 4, 0.3, 0.5"})
    void intervalsCoverTheTruthAboutNineteenTimesInTwentyAtFiftyRounds(
            double spread, int players, double drawRate, double openingBias) {
        assertThat(coverage(spread, players, 50, drawRate, openingBias)).isBetween(0.93, 0.97);
    }

    @ParameterizedTest
    @CsvSource({"50, 2, 5, 0", "50, 4, 5, 0.4", "500, 2, 50, 0", "700, 2, 10, 0", "300, 4, 20, 0"})
    void intervalsAreNotOverconfidentOnLittleOrLopsidedData(double spread, int players, int rounds, double drawRate) {
        assertThat(coverage(spread, players, rounds, drawRate, 0)).isGreaterThanOrEqualTo(0.93);
    }

    @Test
    void aPerfectScoreIsFiniteAndWideButClear() {
        Ratings ratings = simulate(new double[] {5000, -5000}, 10, 0, 0);
        assertThat(ratings.elo(0).value()).isBetween(200.0, 800.0);
        assertThat(ratings.elo(0).error()).isBetween(200.0, 800.0);
        assertThat(ratings.gap(0, 1).isClear()).isTrue();
        assertThat(simulate(new double[] {5000, -5000}, 1, 0, 0).gap(0, 1).isClear())
                .isFalse();
    }

    @Test
    void aSweepFromOneSeatIsNotPutDownToTheSeat() {
        Duels duels = new Duels();
        for (int round = 0; round < 104; round++) {
            duels.add(-1, 0, 0, 1, true, 1);
            duels.add(-1, 0, 1, 0, true, round < 9 ? 0.5 : 0);
        }
        assertThat(new Ratings(duels, 2, 2).elo(0).low()).isGreaterThan(200);
    }

    @Test
    void splittingEveryRoundClaimsNoCertainty() {
        Ratings ratings = simulate(new double[2], 100, 0, 1);
        assertThat(ratings.hasNoSpread(0)).isTrue();
        assertThat(ratings.elo(0).value()).isCloseTo(0, within(1e-6));
        assertThat(ratings.elo(0).error()).isGreaterThan(20);
    }

    @Test
    void repeatingOneRoundIsNoNews() {
        Duels duels = new Duels();
        for (int round = 0; round < 500; round++) {
            duels.add(0, 1, 0, 1, true, 1);
            duels.add(0, 2, 1, 0, true, 0.5);
        }
        Ratings ratings = new Ratings(duels, 2, 2);
        assertThat(ratings.repeats()).isEqualTo(998);
        assertThat(ratings.elo(0).low()).isNegative();
    }

    @Test
    void playersThatNeverMetFormGroupsThatEachAverageZero() {
        Duels duels = new Duels();
        for (int round = 0; round < 100; round++) {
            duels.add(-1, 0, round % 2, 1 - round % 2, true, round % 4 == 1 ? 1 : 1 - round % 2);
            duels.add(-1, 0, 2 + round % 2, 3 - round % 2, true, 0.5);
        }
        Ratings ratings = new Ratings(duels, 4, 2);
        assertThat(ratings.group(0)).isEqualTo(ratings.group(1)).isNotEqualTo(ratings.group(2));
        assertThat(ratings.elo(0).value())
                .isPositive()
                .isCloseTo(-ratings.elo(1).value(), within(1e-4));
        assertThat(ratings.elo(2).error()).isLessThan(60);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5", "1, 1", "6, 1", "160, 1"})
    void twoBusyPairsWithAWeakLinkAreFarFromCertain(int links, double score) {
        Duels duels = new Duels();
        for (int i = 0; i < 100; i++) {
            duels.add(-1, 0, i % 2, 1 - i % 2, true, i / 2 % 2);
            duels.add(-1, 0, 2 + i % 2, 3 - i % 2, true, i / 2 % 2);
        }
        for (int i = 0; i < links; i++) {
            duels.add(-1, 0, 1 + i % 2, 2 - i % 2, true, i % 2 == 0 ? score : 1 - score);
        }
        Ratings ratings = new Ratings(duels, 4, 2);
        assertThat(ratings.elo(1).error()).isGreaterThan(200);
        assertThat(ratings.gap(1, 2).isClear()).isEqualTo(links > 1);
        assertThat(ratings.gap(0, 1).lead().error()).isLessThan(75);
    }

    @Test
    void anAnchorHasItsGivenRatingAndTheOthersTheirLeadOverIt() {
        Ratings ratings = simulate(new double[] {0, 100, 300}, 50, 0, 0);
        Anchor anchor = new Anchor(1, 1000);
        Estimate lead = ratings.gap(2, 1).lead();
        assertThat(ratings.elo(1, anchor)).isEqualTo(new Estimate(1000, 0));
        assertThat(ratings.elo(2, anchor)).isEqualTo(new Estimate(1000 + lead.value(), lead.error()));
    }

    @Test
    void aSweepIsSettledAndEqualPlayersComeWithinAMargin() {
        Ratings sweep = simulate(new double[] {5000, -5000}, 10, 0, 0);
        assertThat(sweep.gap(0, 1).isSettled()).isTrue();
        assertThat(sweep.gap(1, 0).isSettled()).isFalse();
        assertThat(simulate(new double[2], 100, 0, 0).gap(0, 1).isWithin(20)).isFalse();
        assertThat(simulate(new double[2], 10_000, 0, 0).gap(0, 1).isWithin(20)).isTrue();
        assertThat(paired(new double[] {5, 5}).isSettled()).isFalse();
        assertThat(paired(new double[] {9, 11, 10, 12, 8, 10, 9, 11}).isSettled())
                .isTrue();
    }

    @Test
    void pairedDifferencesSeeASmallGapThroughMuchSharedLuck() {
        assertThat(paired(new double[] {9, 11, 10, 12, 8}).isClear()).isTrue();
        assertThat(paired(new double[] {900, -1100, 1000, -700}).isClear()).isFalse();
        assertThat(paired(new double[] {5}).likelihood()).isEqualTo(0.5);
        assertThat(paired(new double[] {0, 0}).likelihood()).isEqualTo(0.5);
    }

    @Test
    void equalPlayersThatAreWatchedThroughoutAreSeldomSettled() {
        int settled = 0;
        for (int run = 0; run < 200; run++) {
            Duels duels = new Duels();
            boolean isSettled = false;
            int nextLook = 1;
            for (int round = 1; round <= 1000 && !isSettled; round++) {
                duels.add(round, 0, 0, 1, true, play(0, 0.3 * (run % 3)));
                duels.add(round, 0, 1, 0, true, play(0, 0.3 * (run % 3)));
                if (round == nextLook) {
                    nextLook += 1 + round / 20;
                    Ratings ratings = new Ratings(duels, 2, 2);
                    isSettled =
                            ratings.gap(0, 1).isSettled() || ratings.gap(1, 0).isSettled();
                }
            }
            settled += isSettled ? 1 : 0;
        }
        assertThat(settled).isLessThanOrEqualTo(10);
    }

    @Test
    void aFieldTooLargeForTheExactSandwichGetsNearlyTheSameIntervals() {
        int players = Covariance.MOST_EXACT - 100;
        Duels duels = new Duels();
        for (int match = 0; match < 10 * players; match++) {
            int one = match % players;
            int other = (one + 1 + random.nextInt(players - 1)) % players;
            duels.add(match / players, 0, one, other, true, play(one - other, 0));
        }
        Ratings exact = Ratings.ofChosenPairings(duels, players);
        // Entrants that never played change nothing but the method.
        Ratings sampled = Ratings.ofChosenPairings(duels, 2 * players);
        for (int player = 0; player < players; player++) {
            assertThat(sampled.elo(player).value()).isCloseTo(exact.elo(player).value(), within(5.0));
            assertThat(sampled.elo(player).error() / exact.elo(player).error()).isBetween(0.88, 1.12);
        }
    }

    private static Gap paired(double[] differences) {
        return Gap.ofMean(Estimate.mean(differences), differences.length, 0);
    }
}
