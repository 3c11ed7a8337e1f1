package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Nodes a second of CPU for each search with a typed formula, beside the same heuristic written in Java. Other games
 * and formulas run first, as they would have on a server.
 */
public final class FormulaSpeed {
    private static final Catalog BUNDLED = Catalog.bundled();
    private static final Game GAME = BUNDLED.game("isolation:size=8x8");
    private static final String NODES = "nodes=1000000";
    private static final int TRIALS = 12;

    private FormulaSpeed() {}

    /** The features are constants, so the JVM compiles this as it would direct calls. */
    private record InJava(String name, String summary) implements Heuristic, Evaluator {
        private static final Evaluator OWN = feature("own_moves");
        private static final Evaluator OPP = feature("opp_moves");

        @Override
        public Supplier<Evaluator> prepare(Game game, Settings settings) {
            return () -> this;
        }

        @Override
        public double value(State state, int seat) {
            return OWN.value(state, seat) - 2 * OPP.value(state, seat);
        }

        private static Evaluator feature(String name) {
            return Objects.requireNonNull(GAME.features().get(name)).get();
        }
    }

    public static void main(String[] args) {
        List<Heuristics> sources = new ArrayList<>(BUNDLED.sources());
        sources.add(game -> List.of(new InJava("java", "")));
        Catalog catalog = new Catalog(BUNDLED.games(), BUNDLED.agentTypes(), sources);
        State position = Moves.reach(GAME, null, List.of("d4", "f5"));
        System.out.println("Search      Formula     Java  (M nodes/s)  Ratio");
        for (String search : args.length > 0 ? List.of(args) : List.of("id", "paranoid", "maxn")) {
            runOtherGames(search);
            Agent typed = catalog.agent(search + ":eval=own_moves - 2*opp_moves," + NODES, GAME)
                    .create();
            Agent written = catalog.agent(search + ":eval=java," + NODES, GAME).create();
            double formula = 0;
            double java = 0;
            for (int trial = 0; trial < TRIALS; trial++) {
                formula = Math.max(formula, speed(typed, position));
                java = Math.max(java, speed(written, position));
            }
            System.out.printf("%-10s %8.1f %8.1f %19.2f%n", search, formula, java, formula / java);
        }
    }

    private static void runOtherGames(String search) {
        for (String other : List.of("tictactoe:size=5x5,k=4", "isolation:piece=knight", "isolation:size=11x9")) {
            Game game = BUNDLED.game(other);
            String eval = ":eval=blanks - 2*(" + game.traits().heuristic() + "),";
            speed(BUNDLED.agent(search + eval + NODES, game).create(), game.start());
        }
    }

    private static double speed(Agent agent, State position) {
        agent.reset(0);
        long started = ThreadTimes.nanos();
        long nodes = agent.decide(position, Budget.unlimited()).nodes();
        return nodes * 1e3 / (ThreadTimes.nanos() - started);
    }
}
