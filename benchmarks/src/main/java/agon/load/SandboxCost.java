package agon.load;

import agon.clock.TimeControl;
import agon.handin.Commands;
import agon.match.Entrant;
import agon.process.Child;
import agon.process.Launch;
import agon.sandbox.Sandbox;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** What the sandbox adds to a start and to a move. A program that answers at once takes turns in it and out of it. */
public final class SandboxCost {
    private static final int STARTS = 101;
    private static final int RUNS = 3;

    private SandboxCost() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon");
        try {
            String program = ProgramMoves.compile(folder);
            Spec plain = Spec.parse(program);
            starts(Stream.of(plain, Commands.confined(plain, Origin.HERE, Sandbox.USUAL))
                    .map(spec -> Submission.launch(new Entrant("instant", spec, Origin.HERE, TimeControl.NONE))
                            .join())
                    .toList());
            for (int run = 0; run < 2 * RUNS; run++) {
                String sandbox = run % 2 == 0 ? "off" : "on";
                MeasuredRun played = MeasuredRun.run(
                        "--rounds",
                        args.length > 0 ? args[0] : 10_000,
                        "--concurrency",
                        1,
                        "--move-time",
                        "1s",
                        "--sandbox",
                        sandbox,
                        "-a",
                        program,
                        "-a",
                        program);
                double movesAMatch = played.moves() / (double) played.matches();
                System.out.printf(
                        "sandbox %-3s: %.1f µs of Agon's CPU a move, and %.1f µs of wall time%n",
                        sandbox, 2e6 * played.lateCpuSeconds() / played.moves(), 1e6 / played.rate() / movesAMatch);
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void starts(List<Launch> offAndOn) throws IOException, InterruptedException {
        double[][] millis = new double[2][STARTS];
        for (int start = 0; start < 2 * STARTS; start++) {
            long began = System.nanoTime();
            Child child = Child.start(offAndOn.get(start % 2));
            if (child.stdout().read() < 0) {
                throw new IOException(child.stderr());
            }
            millis[start % 2][start / 2] = (System.nanoTime() - began) / 1e6;
            child.end(Duration.ZERO);
        }
        Arrays.stream(millis).forEach(Arrays::sort);
        System.out.printf(
                "From start to hello, at the median: %.1f ms off, %.1f ms on. At best: %.1f and %.1f%n",
                millis[0][STARTS / 2], millis[1][STARTS / 2], millis[0][0], millis[1][0]);
    }
}
