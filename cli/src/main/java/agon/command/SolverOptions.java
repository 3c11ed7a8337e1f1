package agon.command;

import agon.game.Game;
import agon.solve.Solver;
import agon.spec.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the solver may use of the machine. */
final class SolverOptions {
    private static final int MOST_THREADS = 256;
    private static final int MEGABYTE = 1 << 20;
    private static final long USUAL_MEGABYTES = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "How many threads prove at once (default: 1).")
    String threads = "1";

    @Option(
            names = "--memory",
            paramLabel = "MB",
            description = "The most megabytes for remembering proofs (default: 1024, or half the JVM's heap if less).")
    @Nullable
    String memory;

    Solver create(Game game) {
        int count = Numbers.integer("--threads", threads, 1, MOST_THREADS);
        return new Solver(game, megabytes() * MEGABYTE, count);
    }

    /** The other half of the heap is room for the table to grow in. */
    private long megabytes() {
        long most = Runtime.getRuntime().maxMemory() / MEGABYTE / 2;
        String typed = memory;
        return typed == null
                ? Math.min(USUAL_MEGABYTES, most)
                : Numbers.whole("--memory", typed.replaceFirst("(?i)\\s*mb?$", ""), 1, most);
    }
}
