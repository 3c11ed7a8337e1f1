package agon.command;

import agon.competition.Competition;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.store.Store;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code agon extend}. */
@AutoService(Subcommand.class)
@Command(
        name = "extend",
        description = "Adds entrants or rounds to a tournament, and plays only the matches that are missing.",
        modelTransformer = ExtendCommand.Keys.class)
public final class ExtendCommand extends ContinuingCommand {
    private static final KeyOptions KEYS = new KeyOptions(EnumSet.of(Key.AGENTS_FROM, Key.COMMAND, Key.SANDBOX));

    static final class Keys implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            return KEYS.addTo(command);
        }
    }

    @Option(
            names = {"-a", "--agent"},
            paramLabel = "[NAME=]SPEC",
            description = "Adds a player, who gets the same time or nodes as the others.")
    List<String> agents = new ArrayList<>();

    @Option(names = "--rounds", paramLabel = "N", description = "Raises the rounds to N in all.")
    @Nullable
    String rounds;

    @Option(names = "--matches", paramLabel = "N", description = "Raises an adaptive schedule's matches to N in all.")
    @Nullable
    String matches;

    @Override
    Definition wanted(Definition stored, Store store) {
        Draft more = KEYS.typed(command).forClass(store.roster()::read);
        agents.forEach(more::add);
        Optional.ofNullable(rounds).ifPresent(text -> more.set(Key.ROUNDS, text));
        Optional.ofNullable(matches).ifPresent(text -> more.set(Key.MATCHES, text));
        return new Definer(catalog()).extend(stored, Competition.of(stored).mostMatches(), more);
    }
}
