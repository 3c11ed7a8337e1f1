package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.solve.Outcome;
import agon.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Solves 200 positions of Connect Four, each with an empty table, and then counts those in which {@code champion} keeps
 * the value with 100 ms of CPU. The solver's time includes its compilation. An argument names another file of positions.
 */
public final class ConnectFourSpeed {
    private static final String POSITIONS = "games/src/test/resources/agon/connect4/solved.txt";
    private static final long MOVE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long SOLVER_MEMORY = 1 << 30;

    private ConnectFourSpeed() {}

    public static void main(String[] args) throws IOException {
        Catalog catalog = Catalog.bundled();
        Game game = catalog.game("connect4");
        List<String> lines = Files.readAllLines(Path.of(args.length > 0 ? args[0] : POSITIONS)).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
        Solver solver = new Solver(game, SOLVER_MEMORY, 1);
        long started = ThreadTimes.nanos();
        int agreed = 0;
        for (String line : lines) {
            solver.forget();
            agreed += line.endsWith(solver.solve(position(game, line))
                            .orElseThrow()
                            .outcome()
                            .word())
                    ? 1
                    : 0;
        }
        double seconds = (ThreadTimes.nanos() - started) / 1e9;
        System.out.printf(
                "solve agrees on %d of %d: %,d nodes in %.2f s%n", agreed, lines.size(), solver.nodes(), seconds);

        Agent champion = catalog.agent("champion", game).create();
        List<String> missed = new ArrayList<>();
        for (String line : lines) {
            State state = position(game, line);
            // Every move keeps a loss.
            boolean keeps = line.endsWith(Outcome.LOSS.word())
                    || line.endsWith(solver.outcomeOf(state, choose(champion, state))
                            .orElseThrow()
                            .word());
            if (!keeps) {
                missed.add(line);
            }
        }
        System.out.printf("champion keeps the value of all but %d: %s%n", missed.size(), missed);
    }

    private static State position(Game game, String line) {
        return Moves.reach(
                game, null, List.of(line.substring(0, line.indexOf(' ')).split("")));
    }

    private static int choose(Agent agent, State state) {
        agent.reset(0);
        long started = ThreadTimes.nanos();
        return agent.decide(state.copy(), Budget.perMove(MOVE_NANOS, () -> ThreadTimes.nanos() - started))
                .move();
    }
}
