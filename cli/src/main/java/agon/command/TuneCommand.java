package agon.command;

import agon.command.ArenaOptions.Venue;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Store;
import agon.tuning.Allowance;
import agon.tuning.Method;
import agon.tuning.Template;
import agon.tuning.Tuning;
import agon.tuning.Tunings;
import com.google.auto.service.AutoService;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code agon tune}. */
@AutoService(Subcommand.class)
@Command(
        name = "tune",
        description = "Finds good weights for a formula or a program, by playing matches.",
        modelTransformer = TuneCommand.Keys.class)
public final class TuneCommand extends PlayingCommand {
    private static final KeyOptions KEYS = new KeyOptions(EnumSet.of(
            Key.NAME,
            Key.GAME,
            Key.MOVE_TIME,
            Key.CLOCK,
            Key.NODES,
            Key.DEPTH,
            Key.GRACE,
            Key.LAG,
            Key.OPENING_PLIES,
            Key.OPENINGS,
            Key.POSITIONS,
            Key.SEED,
            Key.CONCURRENCY));

    static final class Keys implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            return KEYS.addTo(command);
        }
    }

    @Option(
            names = {"-a", "--agent"},
            required = true,
            paramLabel = "SPEC",
            description = "The agent, which is required. Write each weight to tune as {START:LOW..HIGH}, as in"
                    + " 'id:eval=own_moves - {1:0..4}*opp_moves,nodes=5000'.")
    String agent = "";

    @Option(
            names = "--method",
            paramLabel = "METHOD",
            description = "spsa (the default), hill, annealing, beam, genetic or regression.")
    String method = "spsa";

    @Option(
            names = "--budget",
            paramLabel = "N|TIME",
            description = "How much to play in all: matches, such as 4000, or a time, such as 25s (default: 1m).")
    String budget = "1m";

    @Option(
            names = "--from",
            paramLabel = "ID",
            description = "A stored tournament whose matches --method regression learns from.")
    @Nullable
    Long source;

    @Override
    public Integer call() throws InterruptedException {
        Tuning wanted = new Tuning(
                BadInput.at("--agent", () -> new Template(agent)),
                BadInput.at("--method", () -> Method.parse(method)),
                BadInput.at("--budget", () -> Allowance.parse(budget)),
                source);
        Draft draft = KEYS.typed(command);
        Definition definition = wanted.define(draft, catalog());
        try (Venue venue = arenas.open(catalog(), definition.concurrency(), err())) {
            venue.check(catalog().game(definition.game()), definition.entrants().get(0));
            try (Store store = database.open();
                    venue;
                    Claim claim = new Tunings(store).create(wanted.completed(definition), definition)) {
                store.fingerprints().check(claim, catalog());
                err().println("Tuning by " + wanted.method() + " for " + wanted.allowance() + " of " + definition.game()
                        + ".");
                return play(store, claim, venue);
            }
        }
    }
}
