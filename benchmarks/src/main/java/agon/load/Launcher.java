package agon.load;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Times whole commands, as a user meets them. Benchmarks run in the root of the checkout. */
final class Launcher {
    private Launcher() {}

    static ProcessBuilder agon(Object... args) {
        return new ProcessBuilder(
                Stream.concat(Stream.of("./agon"), Arrays.stream(args).map(String::valueOf))
                        .toArray(String[]::new));
    }

    /** The wall time in seconds of a command that must succeed. */
    static double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        long started = System.nanoTime();
        int status = command.redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException(command.command() + " ended with status " + status);
        }
        return (System.nanoTime() - started) / 1e9;
    }

    /** The median time of each command. They take turns, so that a noisy moment slows all alike. */
    static double[] medians(int runs, List<ProcessBuilder> commands) throws IOException, InterruptedException {
        double[][] times = new double[commands.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.size(); i++) {
                times[i][run] = seconds(commands.get(i));
            }
        }
        return Arrays.stream(times)
                .mapToDouble(own -> Arrays.stream(own).sorted().toArray()[runs / 2])
                .toArray();
    }
}
