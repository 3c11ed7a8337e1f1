package agon.command;

import agon.game.Game;
import agon.plugin.Plugins;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Registry;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.terminal.Interruption;
import agon.terminal.Progress;
import agon.text.Table;
import agon.train.Learner;
import agon.train.Trainer;
import agon.train.Training;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** {@code agon train}. */
@AutoService(Subcommand.class)
@Command(
        name = "train",
        modelTransformer = TrainCommand.Footer.class,
        description = {
            "Learns a heuristic by self-play, and writes its weights to a file.",
            "Progress is saved in FILE.checkpoint, so run the command again to go on after Ctrl-C."
        })
public final class TrainCommand extends Subcommand {
    private static final int PERMILLE = 1000;

    record Result(String file, long bytes, long games, List<Training.CurvePoint> curve) {}

    @Option(
            names = "--eval",
            paramLabel = "HEURISTIC",
            description = "Which of the heuristics below to learn (default: the first).")
    @Nullable
    String heuristic;

    @Option(
            names = {"-g", "--game"},
            paramLabel = "SPEC",
            description = "The game (default: the one that the heuristic was made for).")
    @Nullable
    String gameSpec;

    @Option(names = "--out", paramLabel = "FILE", description = "The weights to write (default: GAME.HEURISTIC).")
    @Nullable
    Path output;

    @Option(
            names = "--time",
            converter = Converters.Time.class,
            paramLabel = "TIME",
            description = "How long to train in all (default: 60s, unless you give --games).")
    @Nullable
    Duration time;

    @Option(
            names = "--games",
            converter = Converters.Count.class,
            paramLabel = "N",
            description = "How many games to learn from in all.")
    @Nullable
    Long games;

    @Option(
            names = "--threads",
            converter = Converters.Threads.class,
            paramLabel = "N",
            description = "How many cores to use (default: all). With 1, the seed repeats a run.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every random choice (default: 1).")
    long seed = 1;

    @Option(
            names = "--checkpoint-every",
            converter = Converters.Time.class,
            paramLabel = "TIME",
            description = "How often to save progress (default: 2m).")
    Duration checkpointEvery = Duration.ofMinutes(2);

    @Mixin
    FormatOption format = new FormatOption();

    /** The trainer's own options, such as a plug-in's, which can't be known before the command line is read. */
    @Unmatched
    List<String> trainerOptions = new ArrayList<>();

    /** Lists the bundled trainers and their options at the end of the help. */
    static final class Footer implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            List<String> lines = new ArrayList<>();
            for (Trainer trainer : trainers(Trainer.class.getClassLoader()).all()) {
                lines.add("%n" + trainer.name() + ": " + trainer.summary());
                trainer.options()
                        .forEach(option -> lines.add("  --" + option.key() + ": " + option.help()
                                + (option.fallback() == null ? "" : " (default: " + option.fallback() + ")")));
            }
            spec.usageMessage().footer(lines.toArray(String[]::new));
            return spec;
        }
    }

    @Override
    public Integer call() throws IOException {
        Training.Plan plan = plan();
        Registry<Trainer> trainers = Plugins.load(() -> trainers(loader()));
        Trainer trainer = heuristic == null ? trainers.all().get(0) : trainers.get(heuristic);
        Game game = catalog().game(gameSpec == null ? trainer.game() : gameSpec);
        if (!catalog().heuristics(game).names().contains(trainer.name())) {
            throw new BadInput(game.spec().withoutPaths() + " has no heuristic " + trainer.name()
                    + " to train. 'agon train --help' lists the others");
        }
        Path file = output == null ? Path.of(game.spec().withoutPaths().name() + "." + trainer.name()) : output;
        Path checkpoint = checkpoint(file);
        Learner learner = trainer.start(game, settings(trainer), catalog());
        Training training = Training.open(checkpoint, seed, learner);
        Interruption interruption = new Interruption(training::stop);
        if (training.totals().games() > 0) {
            err().println("Going on from " + training.totals().games() + " games in " + checkpoint);
        }
        try (interruption;
                Progress progress = new Progress("Training", permille(training, plan), PERMILLE)) {
            training.run(
                    plan,
                    so -> progress.show(
                            permille(so, plan),
                            trainer.measure(game).toLowerCase(Locale.ROOT) + " " + latestScore(so)));
        }
        if (training.isStopped()) {
            err().println("Interrupted after " + training.totals().games() + " games. To go on, run the same command.");
            return ExitCode.SOFTWARE;
        }
        learner.write(file);
        Result result =
                new Result(file.toString(), Files.size(file), training.totals().games(), training.curve());
        format.print(out(), result, () -> describe(result, trainer, game));
        return ExitCode.OK;
    }

    /** The default one comes first. */
    private static Registry<Trainer> trainers(ClassLoader loader) {
        List<Trainer> all = Registry.load("trainer", Trainer.class, loader).all();
        return new Registry<>(
                "heuristic to train",
                all.stream()
                        .sorted(Comparator.comparing(trainer -> !trainer.isDefault()))
                        .toList());
    }

    private Settings settings(Trainer trainer) {
        Spec spec = Spec.parse(trainer.name());
        for (Iterator<String> words = trainerOptions.iterator(); words.hasNext(); ) {
            String[] option = words.next().split("=", 2);
            if (!option[0].startsWith("--") || (option.length == 1 && !words.hasNext())) {
                throw new BadInput(
                        BadInput.quote(option[0]) + " is not an option with a value. See 'agon train --help'");
            }
            spec = spec.with(option[0].substring(2), option.length == 2 ? option[1] : words.next());
        }
        return Settings.read(spec, trainer.options(), Origin.HERE);
    }

    private Training.Plan plan() {
        Duration usual = games == null ? Duration.ofMinutes(1) : Duration.ofDays(365);
        return new Training.Plan(
                games == null ? Long.MAX_VALUE : games, time == null ? usual : time, threads, checkpointEvery);
    }

    /** Checks that the result can be written, before hours are spent on training. */
    private static Path checkpoint(Path file) {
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

    private static long permille(Training training, Training.Plan plan) {
        double byGames = (double) training.totals().games() / (double) plan.games();
        double byTime =
                (double) training.totals().nanos() / (double) plan.time().toNanos();
        return (long) (PERMILLE * Math.min(1, Math.max(byGames, byTime)));
    }

    private static long latestScore(Training training) {
        List<Training.CurvePoint> curve = training.curve();
        return curve.get(curve.size() - 1).meanScore();
    }

    private String describe(Result result, Trainer trainer, Game game) {
        Table table = new Table("Games", "Time", trainer.measure(game));
        for (Training.CurvePoint point : result.curve()) {
            table.row(
                    String.format(Locale.ROOT, "%,d", point.games()),
                    String.format(Locale.ROOT, "%.1f s", point.seconds()),
                    String.format(Locale.ROOT, "%,d", point.meanScore()));
        }
        return table.text()
                + String.format(
                        Locale.ROOT,
                        "%nWrote %s (%.2f MB). Try it: agon run --game %s -a %s",
                        result.file(),
                        (double) result.bytes() / 1e6,
                        forShell(gameSpec == null ? trainer.game() : gameSpec),
                        forShell(trainer.agent(game) + ",weights=" + result.file()));
    }

    private static String forShell(String word) {
        return word.matches("[\\w:=,./+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
