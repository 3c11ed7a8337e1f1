package agon.load;

import agon.thread.Daemons;
import java.io.IOException;

/**
 * Counts time forfeits between bundled agents at 2 ms a move, while two spinning threads compete for each core. The
 * argument is the number of matches.
 */
public final class BusyMachine {
    private static volatile boolean over;

    private BusyMachine() {}

    public static void main(String[] args) throws IOException {
        int matches = args.length > 0 ? Integer.parseInt(args[0]) : 1000;
        for (int i = 0; i < 2 * Runtime.getRuntime().availableProcessors(); i++) {
            Daemons.start("spinner", () -> {
                while (!over) {
                    Thread.onSpinWait();
                }
            });
        }
        MeasuredRun played =
                MeasuredRun.run("--rounds", matches / 2, "--move-time", "2ms", "-a", "id", "-a", "id:eval=open");
        over = true;
        System.out.printf("%,d matches, %,d moves: %d forfeits%n", played.matches(), played.moves(), played.forfeits());
    }
}
