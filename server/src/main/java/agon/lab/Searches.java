package agon.lab;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Values;
import agon.formula.Formula;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.http.Refusal;
import agon.server.Services;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Option;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.trace.TraceNode;
import agon.trace.Tracer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Traces one search at a time, for a short while. */
final class Searches {
    static final List<String> TRACERS = List.of("alphabeta", "minimax", "id", "expectimax", "maxn", "paranoid", "mcts");

    private static final Duration TIME = Duration.ofSeconds(2);
    private static final int MOST_DEPTH = 12;
    private static final int MOST_NODES = 200_000;
    private static final int TREE_SIZE = 10_000;

    /** @param position empty for the game's start */
    record Question(String game, String position, List<String> moves, String agent, int depth, String formula) {}

    record Answer(List<String> line, String value, int depth, long nodes, double ms, TraceNode tree) {}

    private final Services services;
    private final Semaphore turn = new Semaphore(1);

    Searches(Services services) {
        this.services = services;
    }

    Answer search(Question question) {
        Game game = services.offered().game(question.game());
        State state = Moves.reach(game, question.position().isEmpty() ? null : question.position(), question.moves());
        if (state.seat() < 0) {
            throw new BadInput(
                    state.seat() == State.OVER ? "the match is over here" : "chance moves next: play its move first");
        }
        if (!turn.tryAcquire()) {
            throw new Refusal(429, "another search is running. Try again in a moment");
        }
        try {
            Agent agent = services.catalog()
                    .agent(spec(question, game), game, Origin.NETWORK)
                    .create();
            agent.reset(0);
            Tracer tracer = new Tracer(game, state, TREE_SIZE);
            long began = System.nanoTime();
            Decision decision = Tracer.traceable(agent, question.agent()).decide(state, Budget.perMove(TIME), tracer);
            double ms = (System.nanoTime() - began) / 1e6;
            List<String> line = decision.line().stream().map(game::name).toList();
            return new Answer(
                    line, Values.describe(decision.value()), decision.depth(), decision.nodes(), ms, tracer.tree());
        } finally {
            turn.release();
        }
    }

    /** With those of the question's settings that the agent takes. */
    private Spec spec(Question question, Game game) {
        if (!TRACERS.contains(question.agent())) {
            throw Names.unknown("agent", question.agent(), TRACERS);
        }
        Formula formula = new Eval(game, services.catalog()).parse(question.formula());
        Map<String, String> options = new HashMap<>(Map.of(
                "eval",
                formula.toString(),
                Limits.DEPTH.key(),
                Races.within("depth", question.depth(), MOST_DEPTH),
                Limits.NODES.key(),
                String.valueOf(MOST_NODES)));
        List<Option<?>> taken = services.catalog().agentType(question.agent()).options(game, services.catalog());
        options.keySet().retainAll(taken.stream().map(Option::key).toList());
        return Spec.of(question.agent(), options);
    }
}
