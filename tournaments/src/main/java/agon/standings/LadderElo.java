package agon.standings;

import agon.definition.Definition;
import agon.rating.Anchor;
import agon.rating.BradleyTerry;
import agon.rating.Duels;
import agon.rating.Estimate;
import agon.rating.Gap;
import agon.rating.LinkedErrors;
import agon.rating.Ratings;
import agon.result.Result;
import agon.result.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a ladder by rating. Its own agents are rated by their matches with each other alone, and average 0, which gives
 * a scale that no bot can shift. Bots are placed on it by their recent results.
 */
final class LadderElo implements LadderRanking {
    /** The agents' running ratings are only a start for the bots', so they needn't follow every result. */
    private static final int REFIT_AGENTS_EVERY = 64;

    /** A duel of two of the ladder's own agents, which are given by their indices. */
    private record AgentDuel(int opening, int line, int one, int other, boolean leads, double score) {
        static final AgentDuel BLANK = new AgentDuel(0, 0, 0, 0, false, 0);

        AgentDuel transfer(Snapshot snapshot) {
            return new AgentDuel(
                    snapshot.integer(opening),
                    snapshot.integer(line),
                    snapshot.integer(one),
                    snapshot.integer(other),
                    snapshot.flag(leads),
                    snapshot.decimal(score));
        }
    }

    private final int seats;
    private final List<Integer> agents;
    private final Map<Integer, Integer> agentIndices = new HashMap<>();
    private final Duels amongAgents = new Duels();
    private final RecentDuels recent = new RecentDuels();
    private final Map<Integer, Outcomes> outcomes = new HashMap<>();
    private final Meetings meetings = new Meetings();
    private final boolean mayRepeat;

    /** By player, the keys of its latest matches, where openings are dealt again. */
    private final Map<Integer, Window> keys = new HashMap<>();

    /** A snapshot has these in order, since the order of adding them decides the last digits of a fit. */
    private final List<AgentDuel> agentDuels = new ArrayList<>();

    private int nextRefit = REFIT_AGENTS_EVERY;
    private double firstSeatElo;

    LadderElo(Definition definition) {
        seats = definition.seats();
        List<Integer> own = definition.ownAgents();
        // Too few to fill a match are never rated among themselves, so the first alone is the scale.
        agents = own.size() < seats ? own.stream().limit(1).toList() : own;
        mayRepeat = Repeats.arePossible(definition);
        for (int agent : agents) {
            agentIndices.put(agent, agentIndices.size());
            recent.fix(agent, 0);
        }
    }

    @Override
    public void add(Result result) {
        boolean hasNoBot = result.seats().stream().allMatch(seat -> agentIndices.containsKey(seat.player()));
        for (int i = 0; i < seats; i++) {
            Result.Seat one = result.seats().get(i);
            outcomes.put(one.player(), outcomes(one.player()).plus(result, one));
            if (mayRepeat) {
                keys(one.player()).add(Repeats.key(result));
            }
            for (Result.Seat other : result.seats().subList(i + 1, seats)) {
                double score = Crosstable.duel(one.score(), other.score());
                if (hasNoBot) {
                    add(new AgentDuel(
                            result.opening(),
                            result.line(),
                            index(one.player()),
                            index(other.player()),
                            i == 0,
                            score));
                    refitAgentsIfDue();
                } else {
                    recent.add(one.player(), other.player(), i == 0, score, firstSeatElo);
                }
                meetings.add(one.player(), other.player(), score);
            }
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        Ratings scale = new Ratings(amongAgents, agents.size(), seats);
        List<Integer> bots = IntStream.range(0, totals.size())
                .filter(player -> index(player) < 0 && totals.get(player).played() > 0)
                .boxed()
                .toList();
        double[] ratings = ratings(totals.size(), bots, scale);
        LinkedErrors errors = errors(ratings, bots, scale);
        Anchor pin = anchor != null && totals.get(anchor.player()).played() > 0 ? anchor : null;
        double shift = pin == null ? 0 : pin.elo() - ratings[pin.player()];
        List<Estimate> fitted = IntStream.range(0, totals.size())
                .mapToObj(i ->
                        new Estimate(ratings[i] + shift, pin == null ? errors.error(i) : errors.error(i, pin.player())))
                .toList();
        Order order =
                new Order(totals, Rung.placedFirst(totals).thenComparing(Order.highestFirst(fitted)), player -> 0);
        List<Estimate> elos = order.allowingForLuck(fitted);
        List<Place> places = new ArrayList<>();
        for (int player : order.players) {
            Integer next = Rung.next(order, places.size(), totals);
            Gap gap = next == null
                    ? null
                    : Gap.ofElo(
                            new Estimate(ratings[player] - ratings[next], errors.error(player, next)),
                            recent.renewals(player, next));
            Totals own = totals.get(player);
            int counted = index(player) < 0 ? Math.min(own.played(), Window.SIZE / (seats - 1)) : own.played();
            Measure elo = Measure.Elo.of(elos.get(player), null, BradleyTerry.WIDE_PRIOR.plus(shift));
            places.add(new Place(player, outcomes(player), own.meanScore(), elo, gap, new Rung(counted, false)));
        }
        List<Integer> listed = order.players.stream()
                .filter(player -> !totals.get(player).isReplaced())
                .toList();
        return new Ranked(places, meetings.among(listed), agentDuels.isEmpty() ? null : scale.firstSeatElo(), 0, false);
    }

    @Override
    public void transfer(Snapshot snapshot) {
        int count = snapshot.integer(agentDuels.size());
        agentDuels.forEach(duel -> duel.transfer(snapshot));
        while (agentDuels.size() < count) {
            add(AgentDuel.BLANK.transfer(snapshot));
        }
        nextRefit = snapshot.integer(nextRefit);
        firstSeatElo = snapshot.decimal(firstSeatElo);
        recent.transfer(snapshot);
        meetings.transfer(snapshot);
        for (int player : snapshot.keys(outcomes)) {
            outcomes.put(player, outcomes(player).transfer(snapshot));
            keys(player).transfer(snapshot);
        }
    }

    private void add(AgentDuel duel) {
        agentDuels.add(duel);
        amongAgents.add(duel.opening(), duel.line(), duel.one(), duel.other(), duel.leads(), duel.score());
    }

    /** A fit goes through all the duels, so in a long calibration it waits until there are a 64th more. */
    private void refitAgentsIfDue() {
        if (agentDuels.size() == nextRefit) {
            nextRefit += Math.max(REFIT_AGENTS_EVERY, nextRefit / REFIT_AGENTS_EVERY);
            Ratings scale = new Ratings(amongAgents, agents.size(), seats);
            agents.forEach(agent -> recent.fix(agent, scale.elo(index(agent)).value()));
            firstSeatElo = scale.firstSeatElo();
        }
    }

    private double[] ratings(int players, List<Integer> bots, Ratings scale) {
        double[] given = new double[players];
        Arrays.fill(given, Double.NaN);
        agents.forEach(agent -> given[agent] = scale.elo(index(agent)).value());
        double[] fitted = recent.fit(given, scale.firstSeatElo());
        // With no agents to set the scale, the bots average 0 as in a tournament.
        double mean = agents.isEmpty()
                ? bots.stream().mapToDouble(bot -> fitted[bot]).average().orElse(0)
                : 0;
        return Arrays.stream(fitted).map(elo -> elo - mean).toArray();
    }

    private LinkedErrors errors(double[] ratings, List<Integer> bots, Ratings scale) {
        List<Integer> byRating = bots.stream()
                .sorted(Comparator.comparingDouble(bot -> ratings[bot]))
                .toList();
        LinkedErrors errors = new LinkedErrors(scale, agents, byRating, ratings.length);
        for (int bot : bots) {
            double repeats = Repeats.multiplicity(keys(bot).stream());
            recent.link(bot, errors, scale.firstSeatElo(), repeats * Ratings.dependence(seats));
        }
        errors.solve();
        return errors;
    }

    private Outcomes outcomes(int player) {
        return outcomes.getOrDefault(player, Outcomes.NONE);
    }

    private Window keys(int player) {
        return keys.computeIfAbsent(player, first -> new Window());
    }

    private int index(int agent) {
        return agentIndices.getOrDefault(agent, -1);
    }
}
