package agon.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses the pairings that tell most about the order of a field. Each goes to the players whose next round would most
 * reduce the doubt between them and their neighbours, so a clear leader plays little, and a close pack plays much.
 *
 * <p>It keeps rough Bradley-Terry strengths of its own, which no report shows. A stored tournament is replayed through
 * them, so they must be cheap, and the same on every machine and in every release.
 */
final class PairingChooser {
    /** How many places above and below itself a player is compared and paired. Simulations did as well with 6 to 12. */
    private static final int REACH = 8;

    /** Of the prior, in squared units of strength: σ of about 55 Elo. */
    private static final double LEAST_VARIANCE = 0.1;

    private static final int SWEEPS = 8;

    /** In standard errors. It is less than a report asks for, which therefore has the last word. */
    private static final double CLEAR = 2.5;

    private final double margin;
    private final int[][] played;
    private final List<Player> players;

    /** It follows the field's spread. A flatter prior would take luck in a close field for clear leads, and neglect them. */
    private double priorPrecision = 0.25;

    PairingChooser(int entrants, double marginElo) {
        margin = marginElo * StrictMath.log(10) / 400;
        played = new int[entrants][entrants];
        players = IntStream.range(0, entrants).mapToObj(Player::new).toList();
    }

    void add(int one, int other, double scoreOfOne) {
        played[one][other]++;
        played[other][one]++;
        players.get(one).points += scoreOfOne;
        players.get(other).points += 1 - scoreOfOne;
    }

    /** So many pairings among these entrants, or none if no two of them seem to be in doubt. */
    List<List<Integer>> choose(List<Integer> field, int count) {
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            players.forEach(Player::refit);
        }
        double squares = 0;
        for (int number : field) {
            Player player = players.get(number);
            squares += player.strength * player.strength + 1 / player.precision;
        }
        priorPrecision = 1 / Math.max(LEAST_VARIANCE, squares / field.size());
        List<Player> order = field.stream()
                .map(players::get)
                .sorted(Comparator.comparingDouble(player -> -player.strength))
                .toList();
        for (int upper = 0; upper < order.size(); upper++) {
            for (Player lower : order.subList(upper + 1, Math.min(upper + 1 + REACH, order.size()))) {
                Rivalry rivalry = new Rivalry(order.get(upper), lower);
                order.get(upper).join(rivalry);
                lower.join(rivalry);
            }
        }
        List<List<Integer>> pairings = new ArrayList<>();
        while (pairings.size() < count) {
            Player neediest = Collections.max(order, Comparator.comparingDouble(Player::need));
            if (neediest.doubt == 0) {
                break;
            }
            pairings.add(Collections.max(neediest.rivalries, Comparator.comparingDouble(Rivalry::gain))
                    .book());
        }
        return pairings;
    }

    private final class Player {
        final int number;
        final List<Rivalry> rivalries = new ArrayList<>();
        double points;
        double strength;

        /** The inverse of its strength's variance, with the pairings that are booked but not yet played. */
        double precision;

        /** The sum over its rivalries. */
        double doubt;

        Player(int number) {
            this.number = number;
        }

        /** Takes one step of Newton's method, and forgets its rivalries, which went by the old strengths. */
        void refit() {
            double surplus = points - priorPrecision * strength;
            precision = priorPrecision;
            for (int other = 0; other < played.length; other++) {
                int matches = played[number][other];
                if (matches > 0) {
                    double expected = expectedAgainst(players.get(other));
                    surplus -= matches * expected;
                    precision += matches * expected * (1 - expected);
                }
            }
            strength += Math.max(-1, Math.min(surplus / precision, 1));
            rivalries.clear();
            doubt = 0;
        }

        double expectedAgainst(Player other) {
            return 1 / (1 + StrictMath.exp(other.strength - strength));
        }

        void join(Rivalry rivalry) {
            rivalries.add(rivalry);
            doubt += rivalry.doubt;
        }

        /** A match lowers a variance in proportion to that variance's square. */
        double need() {
            return doubt / (precision * precision);
        }
    }

    /** Two players that are close in the order. */
    private final class Rivalry {
        final Player upper;
        final Player lower;

        /** The precision that one match between them adds. */
        final double information;

        /** How much it is worth to lower the variance of the gap between them. */
        final double doubt;

        /** The part of each one's precision that comes from the other, and so says nothing about third players. */
        double shared;

        Rivalry(Player upper, Player lower) {
            this.upper = upper;
            this.lower = lower;
            double expected = upper.expectedAgainst(lower);
            information = expected * (1 - expected);
            shared = information * played[upper.number][lower.number];
            double variance = varianceFrom(upper, lower) + varianceFrom(lower, upper);
            double gap = upper.strength - lower.strength;
            double error = CLEAR * Math.sqrt(variance);
            doubt = gap > error || gap + error < margin ? 0 : StrictMath.exp(-gap * gap / variance) / variance;
        }

        /** How much doubt one more round would remove, between the two and between each of them and its other rivals. */
        double gain() {
            double above = varianceFrom(upper, lower);
            double below = varianceFrom(lower, upper);
            double removed = upper.doubt * above * above + lower.doubt * below * below + 2 * doubt * above * below;
            return information * removed / (1 + 2 * information * (above + below));
        }

        /** Counts on a round of two matches, so that the next choice allows for it, and returns the pairing. */
        List<Integer> book() {
            shared += 2 * information;
            upper.precision += 2 * information;
            lower.precision += 2 * information;
            return List.of(upper.number, lower.number);
        }

        /** One player's part in the variance of the gap, from the inverse of the two players' precision matrix. */
        private double varianceFrom(Player own, Player other) {
            return (other.precision - shared) / (own.precision * other.precision - shared * shared);
        }
    }
}
