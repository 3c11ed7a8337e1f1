package agon.command;

import agon.command.ArenaOptions.Venue;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.game.Game;
import agon.json.Json;
import agon.match.Entrant;
import agon.report.ReportFormat;
import agon.run.Forecast;
import agon.run.Run;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Store;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code agon run}. */
@AutoService(Subcommand.class)
@Command(
        name = "run",
        description = "Plays a new tournament and prints its leaderboard. With no agents, a bundled roster plays.",
        modelTransformer = DraftOptions.Keys.class)
public final class RunCommand extends PlayingCommand {
    private record Plan(String name, String game, List<String> agents, long planned, long estimatedSeconds) {}

    @Mixin
    DraftOptions written;

    @Option(names = "--dry-run", description = "Says what would be played, and stops.")
    boolean isDryRun;

    @Option(names = "--skip-broken", description = "Leaves out programs that can't start, instead of stopping.")
    boolean skipsBroken;

    @Mixin
    ServerOptions server;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (server.url != null) {
            if (isDryRun || skipsBroken) {
                throw new BadInput("--dry-run and --skip-broken can't be used with --server");
            }
            out().print(server.run(server.url, written, command, report));
            return ExitCode.OK;
        }
        // A broker logs as it starts, which it mustn't do while another thread is setting up the log for SQLite.
        if (!isDryRun && arenas.isAlone()) {
            database.prepare();
        }
        Definition wanted = define(written.draft(command));
        Game game = catalog().game(wanted.game());
        if (isDryRun) {
            printPlan(wanted, game);
            return ExitCode.OK;
        }
        try (Venue venue = arenas.open(catalog(), wanted.concurrency(), err())) {
            Definition definition = playable(wanted, broken(venue, game, wanted.entrants()));
            String announcement = announcement(definition, forecast(definition, game));
            try (Store store = database.open();
                    venue;
                    Claim claim = Run.create(store, definition, Owner.RUN)) {
                store.fingerprints().check(claim, catalog());
                err().println(announcement);
                return play(store, claim, venue);
            }
        }
    }

    private Definition define(Draft draft) {
        Definition definition = draft.entersEveryBot() ? null : new Definer(catalog()).define(draft);
        if (definition == null || definition.needsServer()) {
            throw noServer(
                    written.file == null
                            ? "Write the tournament in a file, and use: agon serve FILE"
                            : "Use: agon serve " + shellWord(written.file));
        }
        return definition;
    }

    private Definition playable(Definition wanted, Map<Entrant, BadInput> broken) {
        broken.forEach((entrant, reason) -> {
            if (!skipsBroken) {
                throw reason;
            }
            err().println("Leaving out " + reason.getMessage());
        });
        return Definer.checked(wanted.with(
                wanted.format(),
                wanted.entrants().stream()
                        .filter(entrant -> !broken.containsKey(entrant))
                        .toList()));
    }

    private void printPlan(Definition definition, Game game) {
        Forecast forecast = forecast(definition, game);
        List<String> names = definition.entrants().stream().map(Entrant::name).toList();
        Plan plan = new Plan(
                definition.name(),
                definition.game(),
                names,
                forecast.matches(),
                forecast.time().toSeconds());
        out().println(report.format == ReportFormat.JSON ? Json.write(plan) : announcement(definition, forecast));
    }

    private static Forecast forecast(Definition definition, Game game) {
        return Forecast.of(definition, game, ArenaOptions.cores(definition.concurrency()));
    }

    private static String announcement(Definition definition, Forecast forecast) {
        boolean mayEndEarly = definition.format().mayEndEarly();
        return String.format(
                Locale.ROOT,
                "%d agents play %s%d matches of %s, in %s %s.",
                definition.entrants().size(),
                mayEndEarly ? "at most " : "",
                forecast.matches(),
                definition.game(),
                mayEndEarly || definition.has(Entrant.Kind.PROGRAM) ? "up to about" : "about",
                forecast.roughTime());
    }
}
