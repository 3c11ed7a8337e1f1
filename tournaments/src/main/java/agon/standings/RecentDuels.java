package agon.standings;

import agon.rating.BradleyTerry;
import agon.rating.Estimate;
import agon.rating.LinkedErrors;
import agon.result.Snapshot;
import java.util.ArrayList;
import java.util.List;

/**
 * Bradley-Terry ratings of any number of bots, each fitted to its own latest duels, among agents whose ratings are
 * given. A duel counts against the opponent's present rating for as long as the opponent remembers it too, and after
 * that against the rating that it had at the time. So a bot that improves neither stays held down nor lifts those that
 * beat it long ago.
 */
final class RecentDuels {

    private static final double CLOSE_ENOUGH_ELO = 0.01;
    private static final double LONGEST_STEP_ELO = 200;

    /** A fit starts from the running ratings, which are close already, so a large field can do with few sweeps. */
    private static final long DUELS_PER_FIT = 20_000_000;

    private static final int FEWEST_SWEEPS = 3;
    private static final int MOST_SWEEPS = 200;

    /** A running rating is refitted after each of a bot's first duels, and from then on after every so many. */
    private static final int REFIT_EVERY = 32;

    /** From the top bit: the opponent's rating then, in fours; the opponent; its count of duels then; lead; score. */
    private static final int THEN_SHIFT = 52;

    private static final int OPPONENT_SHIFT = 32;
    private static final int COUNT_SHIFT = 4;
    private static final int LEAD_SHIFT = 2;
    private static final int OPPONENT_MASK = (1 << 20) - 1;
    private static final int COUNT_MASK = (1 << 28) - 1;
    private static final int THEN_UNIT_ELO = 4;

    private static final class Player {
        final Window duels = new Window();
        boolean isFixed;
        double running;
        double fitted;
    }

    private final List<Player> players = new ArrayList<>();

    /** Gives an agent its rating, as it stands in the course of the results. */
    void fix(int agent, double elo) {
        player(agent).isFixed = true;
        player(agent).running = elo;
    }

    /** {@code leads} is whether {@code one} had the first seat, which is worth {@code firstSeatElo}. */
    void add(int one, int other, boolean leads, double scoreOfOne, double firstSeatElo) {
        long forOne = pack(other, leads ? 1 : 0, scoreOfOne);
        long forOther = pack(one, leads ? -1 : 0, 1 - scoreOfOne);
        remember(player(one), forOne, firstSeatElo);
        remember(player(other), forOther, firstSeatElo);
    }

    /**
     * Fits all the bots together. It changes nothing that later results build on, so the outcome doesn't depend on
     * when anyone looked.
     *
     * @param given each player's rating if it is an agent, and NaN if it is a bot
     */
    double[] fit(double[] given, double firstSeatElo) {
        long duels = 1;
        for (int number = 0; number < given.length; number++) {
            Player player = player(number);
            player.fitted = player.isFixed ? given[number] : player.running;
            duels += player.duels.size();
        }
        double moved = Double.POSITIVE_INFINITY;
        long sweeps = Math.max(FEWEST_SWEEPS, Math.min(DUELS_PER_FIT / duels, MOST_SWEEPS));
        for (; sweeps > 0 && moved > CLOSE_ENOUGH_ELO; sweeps--) {
            moved = 0;
            for (Player player : players) {
                double step = player.isFixed ? 0 : step(player, true, firstSeatElo);
                player.fitted += step;
                moved = Math.max(moved, Math.abs(step));
            }
        }
        return players.stream().mapToDouble(player -> player.fitted).toArray();
    }

    /** Adds a bot's duels, as last fitted, to the errors. */
    void link(int bot, LinkedErrors errors, double firstSeatElo, double dependence) {
        Player player = player(bot);
        for (int i = 0; i < player.duels.size(); i++) {
            long duel = player.duels.get(i);
            double expected =
                    BradleyTerry.expectedScore(player.fitted + lead(duel) * firstSeatElo - opponentsElo(duel, true));
            errors.add(bot, opponent(duel), expected, dependence, isMutual(duel));
        }
    }

    void transfer(Snapshot snapshot) {
        int count = snapshot.integer(players.size());
        for (int number = 0; number < count; number++) {
            Player player = player(number);
            player.running = snapshot.decimal(player.running);
            player.duels.transfer(snapshot);
        }
    }

    /** As {@link Window#renewals}. */
    double renewals(int one, int other) {
        return player(one).duels.renewals(player(other).duels);
    }

    private void remember(Player player, long duel, double firstSeatElo) {
        if (player.isFixed) {
            return;
        }
        player.duels.add(duel);
        if (player.duels.added() < REFIT_EVERY || player.duels.added() % REFIT_EVERY == 0) {
            player.running += step(player, false, firstSeatElo);
        }
    }

    /** One step of Newton's method for one player, from the fitted ratings or else from the running ones. */
    private double step(Player player, boolean isFitting, double firstSeatElo) {
        double own = isFitting ? player.fitted : player.running;
        Estimate next = BradleyTerry.performance(BradleyTerry.WIDE_PRIOR, own, Double.POSITIVE_INFINITY, duels -> {
            for (int i = 0; i < player.duels.size(); i++) {
                long duel = player.duels.get(i);
                duels.against(opponentsElo(duel, isFitting) - lead(duel) * firstSeatElo, 1, (duel & 3) / 2.0);
            }
        });
        return Math.max(-LONGEST_STEP_ELO, Math.min(next.value() - own, LONGEST_STEP_ELO));
    }

    private double opponentsElo(long duel, boolean isFitting) {
        if (!isMutual(duel)) {
            return (double) (duel >> THEN_SHIFT) * THEN_UNIT_ELO;
        }
        Player opponent = players.get(opponent(duel));
        return isFitting ? opponent.fitted : opponent.running;
    }

    /** Whether the opponent still remembers the duel. */
    private boolean isMutual(long duel) {
        return ((players.get(opponent(duel)).duels.added() - (duel >> COUNT_SHIFT)) & COUNT_MASK) <= Window.SIZE;
    }

    private static int opponent(long duel) {
        return (int) (duel >> OPPONENT_SHIFT) & OPPONENT_MASK;
    }

    /** 1 if the player had the first seat, -1 if the opponent had, and otherwise 0. */
    private static int lead(long duel) {
        return (int) (duel >> LEAD_SHIFT & 3) - 1;
    }

    private long pack(int opponent, int lead, double score) {
        Player then = player(opponent);
        return Math.round(then.running / THEN_UNIT_ELO) << THEN_SHIFT
                | (long) opponent << OPPONENT_SHIFT
                | (then.duels.added() & COUNT_MASK) << COUNT_SHIFT
                | (lead + 1L) << LEAD_SHIFT
                | Math.round(2 * score);
    }

    private Player player(int number) {
        while (players.size() <= number) {
            players.add(new Player());
        }
        return players.get(number);
    }
}
