package agon.load;

import agon.rating.BradleyTerry;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/** Draws the scores of a match from its players' true strengths, for each kind of scoring. */
enum SimulatedGame {
    /** Moving first is worth 30 Elo, and equal players draw three matches in ten. */
    DUELS("tictactoe") {
        @Override
        double[] play(double[] elos, Random random) {
            double expected = BradleyTerry.expectedScore(elos[0] + 30 - elos[1]);
            double draws = 1.2 * expected * (1 - expected) * Math.min(1, 4 * Math.min(expected, 1 - expected));
            double roll = random.nextDouble();
            double score = roll < draws ? 0.5 : roll < expected + draws / 2 ? 1 : 0;
            return new double[] {score, 1 - score};
        }
    },

    /** Gumbel noise makes each two of the three finish in order as often as their ratings say. */
    THREE_SEATS("isolation:players=3") {
        @Override
        double[] play(double[] elos, Random random) {
            return Arrays.stream(elos)
                    .map(elo -> elo - BradleyTerry.ELO_PER_UNIT * Math.log(random.nextExponential()))
                    .toArray();
        }
    },

    /** Scores are skewed as in 2048, and 400 Elo stands for twice the points. */
    POINTS("2048") {
        @Override
        double[] play(double[] elos, Random random) {
            return new double[] {points(elos[0], random)};
        }

        @Override
        double truth(double elo, double[] field, double zero) {
            return meanPoints(elo);
        }
    },

    /** A stronger adversary divides the points, as a stronger slider multiplies them. */
    TWO_ROLES("2048:spawn=adversary") {
        @Override
        double[] play(double[] elos, Random random) {
            double points = points(elos[0] - elos[1], random);
            return new double[] {points, -points};
        }

        @Override
        double truth(double elo, double[] field, double zero) {
            return Arrays.stream(field)
                    .map(other -> meanPoints(elo - other))
                    .average()
                    .orElseThrow();
        }
    },

    PUZZLES("sliding") {
        @Override
        double[] play(double[] elos, Random random) {
            return new double[] {random.nextDouble() < BradleyTerry.expectedScore(elos[0]) ? 1 : 0};
        }

        @Override
        double truth(double elo, double[] field, double zero) {
            return BradleyTerry.expectedScore(elo);
        }
    };

    /** A real game that is scored in this way. */
    final String spec;

    SimulatedGame(String spec) {
        this.spec = spec;
    }

    /** The strengths and the scores are by seat. */
    abstract double[] play(double[] elos, Random random);

    /** What a player's interval should hold, on a scale whose 0 is at the strength {@code zero}. */
    double truth(double elo, double[] field, double zero) {
        return elo - zero;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static double meanPoints(double elo) {
        return 1000 * Math.pow(2, elo / 400);
    }

    private static double points(double elo, Random random) {
        return meanPoints(elo)
                * random.doubles(4).map(roll -> -Math.log1p(-roll)).average().orElseThrow();
    }
}
