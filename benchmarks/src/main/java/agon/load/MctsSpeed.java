package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.List;

/** Simulations a second of CPU that {@code mcts} makes from the empty board, in searches of about 10,000 each. */
public final class MctsSpeed {
    private static final int SIMULATIONS = 10_000;
    private static final long MEASURE_NANOS = 2_000_000_000;

    private MctsSpeed() {}

    public static void main(String[] args) {
        Catalog catalog = Catalog.bundled();
        for (String spec : args.length > 0 ? List.of(args) : List.of("connect4", "tictactoe:size=15x15,k=5")) {
            Game game = catalog.game(spec);
            long nodes = 1_000_000L
                    * SIMULATIONS
                    / simulations(game, catalog.agent("mcts:nodes=1e6", game).create());
            Agent agent = catalog.agent("mcts:nodes=" + nodes, game).create();
            int each = simulations(game, agent);
            searchesASecond(game, agent);
            System.out.printf("%-28s %,9.0f simulations a second%n", spec, each * searchesASecond(game, agent));
        }
    }

    /** Only a trace tells how many simulations a search made. The same seed makes the same search without one. */
    private static int simulations(Game game, Agent agent) {
        Tracer tracer = new Tracer(game, game.start(), 1);
        agent.reset(1);
        ((Traceable) agent).decide(game.start(), Budget.unlimited(), tracer);
        return (int) tracer.tree().visits();
    }

    private static double searchesASecond(Game game, Agent agent) {
        long started = ThreadTimes.nanos();
        int searches = 0;
        for (; ThreadTimes.nanos() - started < MEASURE_NANOS; searches++) {
            agent.reset(1);
            agent.decide(game.start(), Budget.unlimited());
        }
        return searches * 1e9 / (ThreadTimes.nanos() - started);
    }
}
