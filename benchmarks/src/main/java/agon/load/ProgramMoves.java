package agon.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;

/**
 * Agon's own CPU for a move between programs that answer at once, with every match stored. It needs a C compiler. Pin
 * it to one core with {@code taskset -c 0}, as the peers were. The first run also pays for start-up and compilation.
 */
public final class ProgramMoves {
    private ProgramMoves() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon");
        try (InputStream source = Objects.requireNonNull(ProgramMoves.class.getResourceAsStream("instant.c"))) {
            Files.copy(source, folder.resolve("instant.c"));
            Launcher.seconds(new ProcessBuilder("cc", "-O2", "-o", "instant", "instant.c").directory(folder.toFile()));
            String program = "exec:'" + folder.resolve("instant") + "'";
            measure("first run", "isolation", 10_000, program);
            measure("again", "isolation", 5_000, program);
            measure("first run", "tictactoe", 30_000, program);
            measure("again", "tictactoe", 20_000, program);
            measure("first run", "2048", 1_000, program);
            measure("again", "2048", 1_000, program);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void measure(String when, String game, int rounds, String program) throws IOException {
        Played played = Played.run(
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
                "%-10s %-10s %,9d moves in %,7d matches, %d forfeits: %5.1f µs of CPU a move%n",
                game,
                when,
                played.moves(),
                played.matches(),
                played.forfeits(),
                1e6 * played.cpuSeconds() / played.moves());
    }
}
