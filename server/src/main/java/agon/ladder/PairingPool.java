package agon.ladder;

import agon.rating.BradleyTerry;
import agon.rating.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The bots that wait for a match on a ladder, and the choice of who meets whom. */
public final class PairingPool {
    /** Pairing waits for this many bots, and picks each one's opponents from as many. */
    private static final int CHOICE = 16;

    /** Pairing only near neighbours stretches the ratings, so one match in this many is drawn by lot. */
    private static final int ONE_AT_RANDOM_IN = 3;

    /** Bots meet agents often enough to stay on their scale, and no more, since agents think on the server's cores. */
    private static final double LEAST_AGENT_SHARE = 0.05;

    private static final double MOST_AGENT_SHARE = 1 / 3.0;
    private static final Estimate UNKNOWN = new Estimate(0, 2000);

    private final int seats;
    private final List<Contender> agents;
    private final Random random;
    private final Consumer<List<Contender>> play;
    private final Set<Contender> waiting = new LinkedHashSet<>();
    private final Supplier<Map<String, Estimate>> ratings;

    /** {@code play} starts a match. The first of its contenders is a bot, for which the others were chosen. */
    public PairingPool(
            int seats,
            List<Contender> agents,
            Random random,
            Supplier<Map<String, Estimate>> ratings,
            Consumer<List<Contender>> play) {
        this.seats = seats;
        this.agents = agents;
        this.random = random;
        this.ratings = ratings;
        this.play = play;
    }

    /**
     * Takes a bot that has a vacancy, and says whether it got a match at once.
     *
     * @param field how many bots are on the ladder now, busy or not
     */
    public boolean add(Contender bot, int field, long now) {
        if (waiting.contains(bot)) {
            return false;
        }
        if ((meetsAgents(field) || seats == 1) && playWithAgents(new ArrayList<>(List.of(bot)))) {
            return true;
        }
        bot.waits(now);
        waiting.add(bot);
        return false;
    }

    /** Starts matches, once there is a choice of opponents or somebody has waited long enough for one. */
    public void pair(int field, long now) {
        waiting.removeIf(bot -> !bot.isOpen());
        if (waiting.size() < Math.min(field, CHOICE) && waiting.stream().noneMatch(bot -> bot.isImpatient(now))) {
            return;
        }
        List<Contender> left = new ArrayList<>(waiting);
        Collections.shuffle(left, random);
        while (!left.isEmpty()) {
            List<Contender> choice = left.subList(Math.max(0, left.size() - CHOICE), left.size());
            Contender first = Collections.max(choice, Comparator.comparingDouble(this::doubt));
            choice.remove(first);
            List<Contender> match = new ArrayList<>(List.of(first));
            fill(
                    match,
                    choice.stream()
                            .filter(other -> mayMeet(first, other, field))
                            .toList());
            if (match.size() == seats) {
                start(match);
                choice.removeAll(match);
            } else if ((field < seats || first.isImpatient(now)) && playWithAgents(match)) {
                choice.removeAll(match);
            }
        }
    }

    /**
     * Starts a match for a submission, and says whether there were enough players. Its first is against agents, which puts it
     * on their scale.
     */
    boolean play(Contender submission, List<Contender> rivals) {
        List<Contender> match = new ArrayList<>(List.of(submission));
        if (submission.matches == 0 || meetsAgents(rivals.size() + 1)) {
            fill(match, agents);
        }
        fill(match, rivals);
        return playWithAgents(match);
    }

    private boolean meetsAgents(int field) {
        double share = agents.size() / (agents.size() + (double) field);
        return random.nextDouble() < Math.max(LEAST_AGENT_SHARE, Math.min(share, MOST_AGENT_SHARE));
    }

    /** Two bots that have just met come free together, and left to itself the pool would pair them for ever. */
    private boolean mayMeet(Contender bot, Contender other, int field) {
        return other.number != bot.lastOpponent || field <= seats || agents.isEmpty();
    }

    private boolean playWithAgents(List<Contender> match) {
        fill(match, agents);
        if (match.size() == seats) {
            start(match);
        }
        return match.size() == seats;
    }

    private void start(List<Contender> match) {
        for (int i = 0; i < seats; i++) {
            waiting.remove(match.get(i));
            match.get(i).lastOpponent = match.get((i + 1) % seats).number;
        }
        play.accept(match);
    }

    private void fill(List<Contender> match, List<Contender> candidates) {
        List<Contender> left = new ArrayList<>(candidates);
        left.removeAll(match);
        boolean isByLot = random.nextInt(ONE_AT_RANDOM_IN) == 0;
        while (match.size() < seats && !left.isEmpty()) {
            // The search begins at a random candidate, so that equally good ones take turns.
            Collections.rotate(left, random.nextInt(left.size()));
            match.add(left.remove(isByLot ? 0 : mostTelling(match.get(0), left)));
        }
    }

    /** A result tells most when it could go either way, and when the two ratings are in doubt. */
    private int mostTelling(Contender bot, List<Contender> candidates) {
        Estimate own = rating(bot);
        int best = 0;
        double most = 0;
        for (int i = 0; i < candidates.size(); i++) {
            Estimate other = rating(candidates.get(i));
            double chance = BradleyTerry.expectedScore(own.value() - other.value());
            double othersError = candidates.get(i).isRated() ? other.error() : 0;
            double worth = chance * (1 - chance) * (own.error() * own.error() + othersError * othersError);
            best = worth > most ? i : best;
            most = Math.max(worth, most);
        }
        return best;
    }

    private double doubt(Contender bot) {
        return rating(bot).error();
    }

    private Estimate rating(Contender contender) {
        return ratings.get().getOrDefault(contender.entrant.name(), UNKNOWN);
    }
}
