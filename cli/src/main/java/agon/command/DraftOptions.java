package agon.command;

import agon.definition.Draft;
import agon.definition.Key;
import agon.definition.TournamentFile;
import agon.spec.Origin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A tournament on the command line: a file, an option for each of its keys, and more agents. */
final class DraftOptions {
    private static final KeyOptions KEYS = new KeyOptions(EnumSet.complementOf(EnumSet.of(Key.AGENTS, Key.BASELINES)));

    /** Gives a command an option for each key. */
    static final class Keys implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            return KEYS.addTo(command);
        }
    }

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A tournament in YAML or JSON. Options override it.")
    @Nullable
    Path file;

    @Option(
            names = {"-a", "--agent"},
            paramLabel = "[NAME=]SPEC",
            description = "Adds a player, such as id:depth=4 or 'Mine=exec:python3 bot.py'. See 'agon list agents'.")
    List<String> agents = new ArrayList<>();

    @Option(
            names = {"-b", "--baseline", "--baselines"},
            paramLabel = "[NAME=]SPEC",
            description = "Adds a fixed opponent. The other players then meet only these, and not each other.")
    List<String> baselines = new ArrayList<>();

    Draft draft(CommandSpec command) {
        Draft typed = KEYS.typed(command);
        agents.forEach(typed::add);
        baselines.forEach(baseline -> typed.add(Key.BASELINES, baseline, Origin.HERE));
        return file == null ? typed : TournamentFile.read(file).overriddenBy(typed);
    }
}
