package agon.game;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.spec.Spec;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** A bundled game as a plug-in would bring it, with no heuristics, tactics or champion. */
public record RulesOnly(Game game) implements Game {
    @Override
    public Spec spec() {
        return new Spec("plain-" + game.spec().name(), game.spec().argument());
    }

    @Override
    public int seats() {
        return game.seats();
    }

    @Override
    public Traits traits() {
        Traits own = game.traits();
        return new Traits(own.scoring(), own.chance(), own.moveCodes(), own.typicalMoves(), own.openingPlies(), "0");
    }

    @Override
    public boolean hasAdversary() {
        return game.hasAdversary();
    }

    @Override
    public State start() {
        return game.start();
    }

    @Override
    public State parse(String position) {
        return game.parse(position);
    }

    @Override
    public String name(int move) {
        return game.name(move);
    }

    @Override
    public int move(String name) {
        return game.move(name);
    }

    @Override
    public Map<String, Object> view(State state) {
        return game.view(state);
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return Map.of();
    }

    /** An agent's mean score against random moves, from each seat in turn. */
    public double meanAgainstRandom(String spec, int matches) {
        Agent agent = Catalog.bundled().agent(spec, this).create();
        SplittableRandom random = new SplittableRandom(1);
        int[] scratch = new int[traits().moveCodes()];
        double total = 0;
        for (int match = 0; match < matches; match++) {
            int seat = match % seats();
            agent.reset(match);
            State state = start();
            while (state.seat() != State.OVER) {
                boolean own = state.seat() == seat;
                state.play(own ? agent.decide(state, Budget.unlimited()).move() : Moves.random(state, scratch, random));
            }
            total += state.score(seat);
        }
        return total / matches;
    }
}
