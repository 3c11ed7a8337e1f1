package agon.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.game.State;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The CPU time that planners take for a puzzle, once the JVM is warm. */
public final class PlannerSpeed {
    private static final Catalog CATALOG = Catalog.bundled();

    /** The only two 8-puzzles that need 31 moves. */
    private static final List<String> HARDEST = List.of("8,0,6/5,4,7/2,3,1", "8,7,6/0,4,1/2,5,3");

    private PlannerSpeed() {}

    public static void main(String[] args) throws IOException {
        time("sliding", "astar:eval=manhattan", HARDEST, 100);

        Game fifteen = CATALOG.game("sliding:size=4x4");
        SplittableRandom random = new SplittableRandom(1);
        List<String> shuffles = Stream.generate(
                        () -> fifteen.drawPosition(random).orElseThrow())
                .limit(41)
                .toList();
        time("sliding:size=4x4", "idastar:eval=patterns", shuffles, 1);

        // From the grader of Columbia's edX course on AI.
        try (InputStream in = requireNonNull(PlannerSpeed.class.getResourceAsStream("sudoku.txt"))) {
            time("sudoku", "csp", new String(in.readAllBytes(), UTF_8).lines().toList(), 200);
        }
    }

    /** Reports the last of so many passes over the positions. */
    private static void time(String gameSpec, String agentSpec, List<String> positions, int passes) {
        Game game = CATALOG.game(gameSpec);
        double started = cpuMillis();
        Agent agent = CATALOG.agent(agentSpec, game).create();
        double setUp = cpuMillis() - started;
        double[] millis = new double[positions.size()];
        long nodes = 0;
        for (int i = 0; i < passes * millis.length; i++) {
            State state = game.parse(positions.get(i % millis.length));
            agent.reset(0);
            double before = cpuMillis();
            nodes += agent.decide(state, Budget.unlimited()).nodes();
            millis[i % millis.length] = cpuMillis() - before;
        }
        Arrays.sort(millis);
        System.out.printf(
                "%s on %d of %s, CPU ms a puzzle: median %.3f mean %.3f worst %.3f (%,d nodes; set-up %.0f ms)%n",
                agentSpec,
                millis.length,
                gameSpec,
                millis[millis.length / 2],
                Arrays.stream(millis).average().orElseThrow(),
                millis[millis.length - 1],
                nodes / passes / millis.length,
                setUp);
    }

    private static double cpuMillis() {
        return (double) ThreadTimes.nanos() / 1e6;
    }
}
