package agon.standings;

import agon.definition.Definition;
import agon.match.Entrant;
import agon.rating.Anchor;
import agon.rating.Duels;
import agon.rating.Estimate;
import agon.rating.Ratings;
import agon.result.Result;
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
final class LadderElo implements Ranking {
    /** The agents' running ratings are only a start for the bots', so they needn't follow every result. */
    private static final int REFIT_AGENTS_EVERY = 64;

    private static final int MOST_IN_CROSSTABLE = 100;

    private final int seats;
    private final List<Integer> agents;
    private final Map<Integer, Integer> agentIndices = new HashMap<>();
    private final Duels amongAgents = new Duels();
    private final RecentDuels recent = new RecentDuels();
    private final Map<Integer, Outcomes> outcomes = new HashMap<>();
    private final Crosstable byEntry =
            new Crosstable(IntStream.range(0, MOST_IN_CROSSTABLE).boxed().toList());
    private int agentDuels;
    private double firstSeatElo;

    LadderElo(Definition definition) {
        seats = definition.seats();
        agents = IntStream.range(0, definition.entrants().size())
                .filter(number -> definition.entrants().get(number).kind() != Entrant.Kind.REMOTE)
                .boxed()
                .toList();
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
            for (Result.Seat other : result.seats().subList(i + 1, seats)) {
                double score = Crosstable.duel(one.score(), other.score());
                if (hasNoBot) {
                    addAgents(result, index(one.player()), index(other.player()), i == 0, score);
                } else {
                    recent.add(one.player(), other.player(), i == 0, score, firstSeatElo);
                }
                if (Math.max(one.player(), other.player()) < MOST_IN_CROSSTABLE) {
                    byEntry.add(one.player(), other.player(), 1, score);
                }
            }
        }
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        Ratings scale = new Ratings(amongAgents, agents.size(), seats);
        List<Estimate> elos = elos(totals, scale);
        List<Integer> order = IntStream.range(0, totals.size())
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                player -> totals.get(player).played() == 0)
                        .thenComparingDouble(player -> -elos.get(player).value()))
                .toList();
        List<Place> places = order.stream()
                .map(player -> new Place(
                        player,
                        outcomes(player),
                        totals.get(player).meanScore(),
                        Measure.Elo.of(elos.get(player), null),
                        null))
                .toList();
        return new Ranked(places, crosstable(order), agentDuels == 0 ? null : scale.firstSeatElo(), 0, false);
    }

    private void addAgents(Result result, int one, int other, boolean leads, double score) {
        amongAgents.add(result.opening(), result.line(), one, other, leads, score);
        if (++agentDuels % REFIT_AGENTS_EVERY == 0) {
            Ratings scale = new Ratings(amongAgents, agents.size(), seats);
            agents.forEach(agent -> recent.fix(agent, scale.elo(index(agent)).value()));
            firstSeatElo = scale.firstSeatElo();
        }
    }

    private List<Estimate> elos(List<Totals> totals, Ratings scale) {
        double[] given = new double[totals.size()];
        Arrays.fill(given, Double.NaN);
        agents.forEach(agent -> given[agent] = scale.elo(index(agent)).value());
        List<Estimate> fitted = recent.fit(given, scale.firstSeatElo());
        // With no agents to set the scale, the bots average 0 as in a tournament.
        double mean = IntStream.range(0, agents.isEmpty() ? totals.size() : 0)
                .filter(player -> totals.get(player).played() > 0)
                .mapToDouble(player -> fitted.get(player).value())
                .average()
                .orElse(0);
        // A player's duels within one match rise and fall together, as in Ratings.
        double widening = Math.sqrt((seats + 1) / 3.0);
        List<Estimate> elos = new ArrayList<>();
        fitted.forEach(elo -> elos.add(new Estimate(elo.value() - mean, elo.error() * widening)));
        agents.forEach(agent -> elos.set(agent, scale.elo(index(agent))));
        return elos;
    }

    private @Nullable Crosstable crosstable(List<Integer> order) {
        if (order.size() > MOST_IN_CROSSTABLE) {
            return null;
        }
        Crosstable crosstable = new Crosstable(order);
        for (int one = 0; one < order.size(); one++) {
            for (int other = 0; other < one; other++) {
                crosstable.add(one, other, byEntry.played[one][other], byEntry.points[one][other]);
            }
        }
        return crosstable;
    }

    private Outcomes outcomes(int player) {
        return outcomes.getOrDefault(player, Outcomes.NONE);
    }

    private int index(int agent) {
        return agentIndices.getOrDefault(agent, -1);
    }
}
