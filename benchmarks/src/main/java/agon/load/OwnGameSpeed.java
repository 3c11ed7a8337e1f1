package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * Games whose rules are Python: refereed moves, and the moves of {@code mcts}'s playouts beside those of a plain Python loop.
 * All are for a second of CPU, of Agon and the rules together, so they are what one core gives. Pin it with
 * {@code taskset -c 0}. Only Nim has so few positions that Agon remembers them all.
 */
public final class OwnGameSpeed {
    private static final int ROUNDS = 3000;
    private static final int SECONDS = 4;

    private OwnGameSpeed() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (String name : args.length > 0 ? List.of(args) : List.of("skid", "breakthrough", "nim")) {
            String file = "examples/games/" + name + ".py";
            Game game = Catalog.bundled().game("exec:python3 " + file);
            double first = refereedMoves(game);
            double refereed = refereedMoves(game);
            searchedMoves(game);
            double searched = searchedMoves(game);
            double plain = plainMoves(file);
            System.gc();
            System.out.printf(
                    "%-13s %,6.0f refereed moves (%,6.0f in the first run); mcts %,7.0f moves, a plain loop %,7.0f, ratio %.2f; %d MB of heap%n",
                    name,
                    refereed,
                    first,
                    searched,
                    plain,
                    searched / plain,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
    }

    private static double refereedMoves(Game game) throws IOException {
        double before = cpuSeconds();
        MeasuredRun run = MeasuredRun.run(
                "--game", game.spec(), "--rounds", ROUNDS, "--concurrency", 1, "-a", "random", "-a", "random");
        return run.moves() / (cpuSeconds() - before);
    }

    private static double searchedMoves(Game game) {
        Agent mcts = Catalog.bundled().agent("mcts", game).create();
        mcts.reset(System.nanoTime());
        double before = cpuSeconds();
        long nodes = mcts.decide(game.start(), Budget.perMove(Duration.ofSeconds(SECONDS)))
                .nodes();
        return nodes / (cpuSeconds() - before);
    }

    private static double plainMoves(String file) throws IOException, InterruptedException {
        ProcessBuilder loop =
                new ProcessBuilder("python3", "benchmarks/src/main/python/plain_playouts.py", file, "" + SECONDS);
        loop.environment().put("PYTHONPATH", "python");
        Process process = loop.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        process.waitFor();
        return Double.parseDouble(process.inputReader().readLine());
    }

    private static double cpuSeconds() {
        ProcessHandle agon = ProcessHandle.current();
        return Stream.concat(Stream.of(agon), agon.descendants())
                        .mapToLong(process -> process.info()
                                .totalCpuDuration()
                                .orElse(Duration.ZERO)
                                .toNanos())
                        .sum()
                / 1e9;
    }
}
