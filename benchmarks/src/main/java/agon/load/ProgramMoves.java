package agon.load;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;

/**
 * Agon's own CPU for a move between programs that answer at once, with every match stored. It needs a C compiler. Given
 * the path of c-chess-cli, it measures that before each game. Pin it to one core with {@code taskset -c 0}.
 */
public final class ProgramMoves {
    private static final int PEER_MILLIS = 1000;

    /** The length of the game that instant-uci.c replays. */
    private static final int PEER_PLIES = 82;

    private ProgramMoves() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon");
        try {
            String program = compile(folder);
            compile(folder, "instant-uci");
            measurePeer(args, folder);
            measure("isolation", 30_000, program);
            measurePeer(args, folder);
            measure("tictactoe", 100_000, program);
            measurePeer(args, folder);
            measure("2048", 5_000, program);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Builds instant.c in a folder, and returns its spec. */
    static String compile(Path folder) throws IOException, InterruptedException {
        return "exec:'" + compile(folder, "instant") + "'";
    }

    private static Path compile(Path folder, String name) throws IOException, InterruptedException {
        try (InputStream source = Objects.requireNonNull(ProgramMoves.class.getResourceAsStream(name + ".c"))) {
            Files.copy(source, folder.resolve(name + ".c"));
        }
        Launcher.seconds(new ProcessBuilder("cc", "-O2", "-o", name, name + ".c").directory(folder.toFile()));
        return folder.resolve(name);
    }

    /** It is ended early, because only a living process tells its CPU time apart from its children's. */
    private static void measurePeer(String[] args, Path folder) throws IOException, InterruptedException {
        if (args.length == 0) {
            return;
        }
        String options = "-each cmd=./instant-uci movetime=1 -engine name=a -engine name=b -games 20000 -pgn o.pgn 1";
        List<String> command =
                new ArrayList<>(List.of(Path.of(args[0]).toAbsolutePath().toString()));
        command.addAll(List.of(options.split(" ")));
        Process peer = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .start();
        Thread.sleep(PEER_MILLIS);
        Duration cpu = peer.info().totalCpuDuration().orElseThrow();
        peer.destroyForcibly().waitFor();
        long games = Files.readAllLines(folder.resolve("o.pgn")).stream()
                .filter(line -> line.startsWith("[Result"))
                .count();
        Files.delete(folder.resolve("o.pgn"));
        System.out.printf("c-chess-cli: %.1f µs of CPU a move%n", cpu.toNanos() / 1e3 / games / PEER_PLIES);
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
