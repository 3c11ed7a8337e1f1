package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.solve.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** How deep {@code id} gets in 150 ms of CPU, how long it takes to an exact depth, and how long the solver takes. All warm. */
public final class IsolationSpeed {
    private static final long MOVE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);
    private static final int WARM_UPS = 10;
    private static final int SEARCHES = 5;
    private static final int OPENINGS = 24;
    private static final int PROOFS = 3;
    private static final long SOLVER_MEMORY = 1 << 28;

    private IsolationSpeed() {}

    public static void main(String[] args) {
        Catalog catalog = Catalog.bundled();
        System.out.println(
                "Game                              After  Agent                            Depth  M nodes/s");
        for (String agent : List.of("id:eval=improved", "id:eval=improved,off=reductions")) {
            search(catalog, "isolation:size=8x8", "a1 h8", agent);
            search(catalog, "isolation:size=11x9,piece=knight", "f5 e3", agent);
            search(catalog, "isolation:size=7x7,piece=knight", "d4 c2", agent);
        }
        searchToDepth(catalog, "isolation:size=8x8", 9);
        searchToDepth(catalog, "isolation:size=11x9,piece=knight", 15);
        searchToDepth(catalog, "isolation:size=7x7,piece=knight", 18);
        for (String board : List.of("size=5x5", "size=5x5,blocked=c2", "piece=knight", "piece=knight,blocked=c2")) {
            solve(catalog.game("isolation:" + board));
        }
    }

    /** Prints the mean over random openings. */
    private static void searchToDepth(Catalog catalog, String spec, int depth) {
        Game game = catalog.game(spec);
        Agent agent = catalog.agent("id:eval=improved,depth=" + depth, game).create();
        SplittableRandom random = new SplittableRandom(OPENINGS);
        long nanos = 0;
        for (int i = -WARM_UPS; i < OPENINGS; i++) {
            State state = game.start();
            for (int placed = 0; placed < 2; placed++) {
                int[] legal = Moves.legal(game, state);
                state.play(legal[random.nextInt(legal.length)]);
            }
            agent.reset(0);
            long started = ThreadTimes.nanos();
            agent.decide(state, Budget.unlimited());
            nanos += i < 0 ? 0 : ThreadTimes.nanos() - started;
        }
        System.out.printf("%s to depth %d: %.0f ms%n", spec, depth, nanos / 1e6 / OPENINGS);
    }

    /** Prints the median search. */
    private static void search(Catalog catalog, String spec, String moves, String agentSpec) {
        Game game = catalog.game(spec);
        State position = Moves.reach(game, null, List.of(moves.split(" ", -1)));
        Agent agent = catalog.agent(agentSpec, game).create();
        List<Decision> decisions = new ArrayList<>();
        for (int i = 0; i < WARM_UPS + SEARCHES; i++) {
            agent.reset(0);
            long started = ThreadTimes.nanos();
            decisions.add(agent.decide(position, Budget.perMove(MOVE_NANOS, () -> ThreadTimes.nanos() - started)));
        }
        decisions.subList(0, WARM_UPS).clear();
        decisions.sort(Comparator.comparingLong(Decision::nodes));
        Decision median = decisions.get(SEARCHES / 2);
        double speed = median.nodes() * 1e3 / MOVE_NANOS;
        System.out.printf("%-33s %-6s %-32s %5d %10.1f%n", spec, moves, agentSpec, median.depth(), speed);
    }

    /** Prints the quickest proof. */
    private static void solve(Game game) {
        Solver solver = new Solver(game, SOLVER_MEMORY, 1);
        long quickest = Long.MAX_VALUE;
        String outcome = "";
        for (int i = 0; i < PROOFS; i++) {
            solver.forget();
            solver.start(Budget.unlimited(), Long.MAX_VALUE);
            long started = ThreadTimes.nanos();
            outcome = solver.solve(game.start()).orElseThrow().outcome().word();
            quickest = Math.min(quickest, ThreadTimes.nanos() - started);
        }
        System.out.printf("%s is a %s: %,d nodes in %.2f s%n", game.spec(), outcome, solver.nodes(), quickest / 1e9);
    }
}
