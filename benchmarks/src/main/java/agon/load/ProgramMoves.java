package agon.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;

/**
 * Agon's own CPU for a move between programs that answer at once, with every match stored. It needs a C compiler. Pin
 * it to one core with {@code taskset -c 0}, as the peers were.
 */
public final class ProgramMoves {
    private ProgramMoves() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon");
        try {
            String program = compile(folder);
            measure("isolation", 30_000, program);
            measure("tictactoe", 100_000, program);
            measure("2048", 5_000, program);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Builds instant.c in a folder, and returns its spec. */
    static String compile(Path folder) throws IOException, InterruptedException {
        try (InputStream source = Objects.requireNonNull(ProgramMoves.class.getResourceAsStream("instant.c"))) {
            Files.copy(source, folder.resolve("instant.c"));
        }
        Launcher.seconds(new ProcessBuilder("cc", "-O2", "-o", "instant", "instant.c").directory(folder.toFile()));
        return "exec:'" + folder.resolve("instant") + "'";
    }

    private static void measure(String game, int rounds, String program) throws IOException {
        MeasuredRun played = MeasuredRun.run(
                "--game",
                game,
                "--rounds",
                rounds,
                "--concurrency",
                1,
                "--move-time",
                "1s",
                "-a",
                program,
                "-a",
                program);
        System.out.printf(
                "%-10s %,9d moves in %,7d matches, %d forfeits: %.1f µs of CPU a move in the second half, %.1f in all%n",
                game,
                played.moves(),
                played.matches(),
                played.forfeits(),
                2e6 * played.lateCpuSeconds() / played.moves(),
                1e6 * played.cpuSeconds() / played.moves());
    }
}
