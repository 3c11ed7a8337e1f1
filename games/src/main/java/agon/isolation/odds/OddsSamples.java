package agon.isolation.odds;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.isolation.Isolation;
import agon.isolation.SquareCounter;
import agon.spec.Origin;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Labels positions with the mover's chance of winning, by letting {@code odds} play them out. */
final class OddsSamples {
    /** Play goes on so many plies after the result is proved. Later positions teach little. */
    private static final int PROVED_PLIES = 6;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Sample(int[] counts, double chance) {}

    private final Game game;
    private final SquareCounter counter;
    private final Agent opener;
    private final Agent player;

    /** {@code agent} is a spec with no budget. */
    OddsSamples(Game game, Spec agent, Catalog catalog) {
        this.game = game;
        counter = new SquareCounter((Isolation) game);
        opener = catalog.agent(agent.with("nodes", "1000"), game, Origin.HERE).create();
        player = catalog.agent(agent.with("nodes", "4000"), game, Origin.HERE).create();
    }

    static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    /** A label is the mean of the search's estimate and the match's result. */
    List<Sample> playMatch(long seed) {
        opener.reset(seed);
        player.reset(seed);
        State state = opening(new SplittableRandom(seed));
        List<Sample> samples = new ArrayList<>();
        for (int proved = 0; proved < PROVED_PLIES && state.seat() != State.OVER; ) {
            Decision decision = player.decide(state, Budget.unlimited());
            samples.add(new Sample(counter.take(state).clone(), chance(decision.value())));
            proved += Values.isDecided(decision.value()) ? 1 : 0;
            state.play(decision.move());
        }
        double result = samples.isEmpty() ? 0 : samples.get(samples.size() - 1).chance;
        for (int i = samples.size() - 1; i >= 0; i--, result = 1 - result) {
            samples.set(i, new Sample(samples.get(i).counts, (samples.get(i).chance + result) / 2));
        }
        return samples;
    }

    /** A heuristic is asked about the ends of a search's lines, so this follows such lines, between random moves. */
    private State opening(SplittableRandom random) {
        State state = game.start();
        int squares = game.traits().moveCodes();
        int[] moves = new int[squares];
        int wanted = random.nextInt(squares / 6, Math.max(1, squares / 2));
        int plies = 0;
        while (state.seat() != State.OVER && plies < wanted) {
            boolean isRandom = plies < game.seats() || random.nextInt(3) == 0;
            List<Integer> line = isRandom
                    ? List.of(Moves.random(state, moves, random))
                    : opener.decide(state, Budget.unlimited()).line();
            line.forEach(state::play);
            plies += line.size();
        }
        if (state.seat() != State.OVER && random.nextBoolean()) {
            state.play(Moves.random(state, moves, random));
        }
        return state;
    }
}
