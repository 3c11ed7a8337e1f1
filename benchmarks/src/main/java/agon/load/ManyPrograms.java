package agon.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.commons.io.file.PathUtils;

/** One round of tic-tac-toe between many Python programs. Its arguments are their number (300) and the concurrency (2). */
public final class ManyPrograms {
    private static final String PROGRAM = """
            import json, sys
            with open("starts.log", "a") as log:
                log.write(".")
            print(json.dumps({"type": "hello", "protocol": 1}), flush=True)
            for turn in map(json.loads, sys.stdin):
                if turn["type"] == "turn":
                    print(json.dumps({"type": "move", "id": turn["id"], "move": turn["legal"][0]}), flush=True)
            """;

    private ManyPrograms() {}

    public static void main(String[] args) throws IOException {
        int size = args.length > 0 ? Integer.parseInt(args[0]) : 300;
        String concurrency = args.length > 1 ? args[1] : "2";
        Path folder = Files.createTempDirectory("agon");
        try {
            Files.writeString(folder.resolve("bot.py"), PROGRAM);
            Path file = Files.writeString(
                    folder.resolve("many.yaml"), "agents: " + Collections.nCopies(size, "'exec:python3 -S bot.py'"));
            MeasuredRun played = MeasuredRun.run(
                    file, "--game", "tictactoe", "--rounds", 1, "--move-time", "10s", "--concurrency", concurrency);
            System.out.printf(
                    "%d programs, %,d matches, %d forfeits: %.1f starts each, and %.1f s of Agon's CPU%n",
                    size,
                    played.matches(),
                    played.forfeits(),
                    (double) Files.size(folder.resolve("starts.log")) / size,
                    played.cpuSeconds());
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
