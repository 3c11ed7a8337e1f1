package agon.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * Counts the forfeits of a sandboxed program that uses half of its 4 ms a move as CPU time, with no grace, while two
 * spinning processes compete for each core. The arguments are the number of matches, and the grace.
 */
public final class BusyPrograms {
    /** The spinners stop by themselves, even if this process is killed. */
    private static final String MOST_SECONDS = "900";

    private BusyPrograms() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int matches = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
        Path folder = Files.createTempDirectory("agon");
        List<Process> spinners = new ArrayList<>();
        try {
            String program = ProgramMoves.compile(folder) + " half";
            while (spinners.size() < 2 * Runtime.getRuntime().availableProcessors()) {
                // The kernel may share the cores by session, so each gets its own, as each program does.
                spinners.add(new ProcessBuilder("setsid", "timeout", MOST_SECONDS, "sh", "-c", "while :; do :; done")
                        .start());
            }
            MeasuredRun played = MeasuredRun.run(
                    "--game",
                    "tictactoe",
                    "--rounds",
                    matches / 2,
                    "--move-time",
                    "4ms",
                    "--grace",
                    args.length > 1 ? args[1] : "0",
                    "--sandbox",
                    "on",
                    "-a",
                    program,
                    "-a",
                    program);
            System.out.printf(
                    "%,d matches, %,d moves: %d forfeits%n", played.matches(), played.moves(), played.forfeits());
        } finally {
            spinners.forEach(Process::destroy);
            PathUtils.deleteDirectory(folder);
        }
    }
}
