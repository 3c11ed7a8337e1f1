package agon.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Plays, stores, reports and exports tic-tac-toe between 200 {@code random} agents, at two sizes. Start-up counts. */
public final class ManyMatches {
    private static final int AGENTS = 200;

    private ManyMatches() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (int rounds : new int[] {3, 30}) {
            Path folder = Files.createTempDirectory("agon");
            Path file =
                    Files.writeString(folder.resolve("many.yaml"), "agents: " + Collections.nCopies(AGENTS, "random"));
            Path database = folder.resolve("agon.db");
            long matches = (long) AGENTS * (AGENTS - 1) * rounds;

            double run = Launcher.seconds(
                    Launcher.agon("run", file, "--game", "tictactoe", "--rounds", rounds, "--db", database));
            ProcessBuilder report = Launcher.agon("report", "--db", database);
            report.environment().put("AGON_OPTS", "-Xmx256m");
            double[] reading = Launcher.medians(3, List.of(report, Launcher.agon("export", "--db", database)));
            System.out.printf(
                    "%,9d matches: run %,.0f a second, %d bytes each; report in 256 MB %.2f s; export %.2f s%n",
                    matches, matches / run, Files.size(database) / matches, reading[0], reading[1]);
            PathUtils.deleteDirectory(folder);
        }
    }
}
