package agon.command;

import agon.game.Game;
import agon.solve.Solver;
import agon.spec.Numbers;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** How many threads and how much memory the solver may use. */
final class SolverOptions {
    private static final int MOST_THREADS = 256;
    private static final int MEGABYTE = 1 << 20;
    private static final long USUAL_MEGABYTES = 1024;

    /** The other half of the heap is room for the table to grow in. */
    private static final long MOST_MEGABYTES = Runtime.getRuntime().maxMemory() / MEGABYTE / 2;

    @Option(
            names = "--threads",
            converter = Threads.class,
            paramLabel = "N",
            description = "How many threads prove at once (default: 1).")
    int threads = 1;

    @Option(
            names = "--memory",
            converter = Megabytes.class,
            paramLabel = "MB",
            description = "The most megabytes for remembering proofs (default: 1024, or half the JVM's heap if less).")
    long megabytes = Math.min(USUAL_MEGABYTES, MOST_MEGABYTES);

    Solver create(Game game) {
        return new Solver(game, megabytes * MEGABYTE, threads);
    }

    static final class Megabytes implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return Numbers.whole(text.replaceFirst("(?i)\\s*mb?$", ""), 1, MOST_MEGABYTES);
        }
    }

    static final class Threads extends Converters.Range {
        Threads() {
            super(1, MOST_THREADS);
        }
    }
}
