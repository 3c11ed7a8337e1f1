package agon.command;

import agon.spec.BadInput;
import agon.spec.Durations;
import agon.spec.Numbers;
import agon.terminal.Interruption;
import agon.terminal.Progress;
import agon.text.Table;
import agon.twenty48.ntuple.Training;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code agon train}. */
@AutoService(Subcommand.class)
@Command(
        name = "train",
        description = {
            "Trains a 2048 network by self-play, for eval=ntuple,weights=FILE.",
            "Progress is kept in FILE.checkpoint. Run it again to go on after a kill, or with a larger total."
        })
public final class TrainCommand extends Subcommand {
    private static final int PERMILLE = 1000;

    record Result(String file, long bytes, long games, List<Training.Point> curve) {}

    @Option(names = "--out", paramLabel = "FILE", description = "The network to write (default: 2048.ntuple).")
    Path file = Path.of("2048.ntuple");

    @Option(names = "--time", paramLabel = "TIME", description = "How long to train in all (60s without --games).")
    @Nullable
    String time;

    @Option(names = "--games", paramLabel = "N", description = "How many games to learn from in all.")
    @Nullable
    String games;

    @Option(names = "--threads", paramLabel = "N", description = "Default: every core. With 1, a run is repeatable.")
    String threads = String.valueOf(Runtime.getRuntime().availableProcessors());

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    long seed = 1;

    @Option(
            names = "--optimism",
            paramLabel = "SLIDES",
            description = "How long an unseen board is thought to last, which makes it explore. Default: 900.")
    String optimism = "900";

    @Option(names = "--megabytes", paramLabel = "N", description = "The largest size of the network (default: 16).")
    String megabytes = "16";

    @Option(names = "--checkpoint-every", paramLabel = "TIME", description = "Default: 2m.")
    String checkpointEvery = "2m";

    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        Training.Plan plan = plan();
        long mostBytes = (long) (1e6 * BadInput.at("--megabytes", () -> Numbers.decimal(megabytes, 0.1, 1000)));
        long slides = Numbers.whole("--optimism", optimism, 0, 10_000);
        Path checkpoint = checkpoint();
        Training training = Training.open(checkpoint, seed, (float) slides);
        Interruption interruption = new Interruption(training::stop);
        if (training.totals().games() > 0) {
            err().println("Going on from " + training.totals().games() + " games in " + checkpoint);
        }
        try (interruption;
                Progress progress = new Progress("Training", permille(training, plan), PERMILLE)) {
            training.run(plan, so -> progress.show(permille(so, plan), "mean score " + latestScore(so)));
        }
        if (training.isStopped()) {
            err().println("Interrupted after " + training.totals().games() + " games. To go on, run the same command.");
            return ExitCode.SOFTWARE;
        }
        training.writeNetwork(file, mostBytes);
        Result result =
                new Result(file.toString(), Files.size(file), training.totals().games(), training.curve());
        format.print(out(), result, () -> describe(result));
        return ExitCode.OK;
    }

    private Training.Plan plan() {
        String total = time != null ? time : games == null ? "60s" : "365d";
        String count = games;
        return new Training.Plan(
                count == null ? Long.MAX_VALUE : Numbers.whole("--games", count, 1, 1L << 40),
                duration("--time", total),
                Numbers.integer("--threads", threads, 1, 1024),
                duration("--checkpoint-every", checkpointEvery));
    }

    /** Whatever would keep the result from being written is found before the hours are spent. */
    private Path checkpoint() {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new BadInput("--out: " + file + " should name a file in a folder that can be written to");
        }
        Path checkpoint = file.resolveSibling(file.getFileName() + ".checkpoint");
        if (Files.exists(file) && !Files.exists(checkpoint)) {
            throw new BadInput(file + " exists and has no checkpoint to go on from: delete it or choose another --out");
        }
        return checkpoint;
    }

    private static Duration duration(String option, String text) {
        return BadInput.at(option, () -> Durations.parse(text));
    }

    private static long permille(Training training, Training.Plan plan) {
        double byGames = (double) training.totals().games() / (double) plan.games();
        double byTime =
                (double) training.totals().nanos() / (double) plan.time().toNanos();
        return (long) (PERMILLE * Math.min(1, Math.max(byGames, byTime)));
    }

    private static long latestScore(Training training) {
        List<Training.Point> curve = training.curve();
        return curve.get(curve.size() - 1).meanScore();
    }

    private static String describe(Result result) {
        Table table = new Table("Games", "Time", "Mean score");
        for (Training.Point point : result.curve()) {
            table.row(
                    String.format(Locale.ROOT, "%,d", point.games()),
                    String.format(Locale.ROOT, "%.1f s", point.seconds()),
                    String.format(Locale.ROOT, "%,d", point.meanScore()));
        }
        return table.text()
                + String.format(
                        Locale.ROOT,
                        "%nWrote %s (%.1f MB). Try it: agon run --game 2048 -a expectimax:eval=ntuple,depth=2,weights=%s",
                        result.file(),
                        (double) result.bytes() / 1e6,
                        result.file());
    }
}
