package agon.command;

import agon.command.ArenaOptions.Venue;
import agon.competition.Competition;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Format;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.json.Json;
import agon.match.Entrant;
import agon.report.ReportFormat;
import agon.report.Reporter;
import agon.run.Forecast;
import agon.run.Run;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Store;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code agon run}. */
@AutoService(Subcommand.class)
@Command(
        name = "run",
        description = "Plays a tournament among your players or the bundled agents, and prints the leaderboard.",
        modelTransformer = DraftOptions.Keys.class)
public final class RunCommand extends PlayingCommand {
    /** {@code estimatedSeconds} is what the clocks allow, and is null where they don't set the pace. */
    private record Plan(
            String name,
            String game,
            List<String> agents,
            long planned,
            @Nullable Long estimatedSeconds) {}

    @Mixin
    DraftOptions written;

    @Option(names = "--dry-run", description = "Says what would be played, and stops.")
    boolean isDryRun;

    @Mixin
    SkipBrokenOption skipBroken;

    @Mixin
    ServerOptions server;

    @Mixin
    GateOption gate;

    @Override
    public void prepare() {
        database.prepare();
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        // A broker logs as it starts, which it mustn't do while another thread is setting up the log for SQLite.
        if (!arenas.isAlone()) {
            database.awaitPreparation();
        }
        if (server.url != null) {
            if (isDryRun || skipBroken.isGiven) {
                throw new BadInput("--dry-run and --skip-broken can't be used with --server");
            }
            return server.run(server.url, written, command, report, gate);
        }
        Definition wanted = define(written.draft(command).forClass(database::roster));
        gate.check(wanted.format() instanceof Format.Sprt);
        Game game = catalog().game(wanted.game());
        if (isDryRun) {
            Plan plan = plan(wanted, game);
            out().println(report.format == ReportFormat.JSON ? Json.write(plan) : announcement(wanted, plan));
            return ExitCode.OK;
        }
        try (Venue venue = arenas.open(catalog(), wanted.concurrency(), err())) {
            Map<Entrant, BadInput> broken = skipBroken.check(venue.local(), game, wanted, wanted.entrants(), err());
            Definition definition = playable(wanted, broken);
            String announcement = announcement(definition, plan(definition, game));
            try (Store store = database.open();
                    venue;
                    Claim claim = Run.create(store, wanted, Owner.RUN)) {
                store.tournaments().markBroken(claim.tournament(), broken);
                store.fingerprints().check(claim, catalog());
                err().println(announcement);
                return gate.status(play(store, claim, venue), store, claim.tournament());
            }
        }
    }

    private Definition define(Draft draft) {
        Definition definition =
                draft.entersEveryBot() ? null : new Definer(catalog(), List.of(), this::order).define(draft);
        if (definition == null || definition.needsServer()) {
            throw noServer(
                    written.file == null
                            ? "Write the tournament in a file, and use: agon serve FILE"
                            : "Use: agon serve " + shellWord(written.file));
        }
        new TreeMap<>(definition.receipts())
                .forEach((name, receipt) ->
                        draft.students().warnings(name, receipt).forEach(err()::println));
        return definition;
    }

    private List<String> order(long tournament) {
        try (Store store = database.openExisting()) {
            return new Reporter(store, tournament).order();
        }
    }

    /** What is really played, for the announcement. If too few work to fill a match, their rows are all that it gives. */
    private static Definition playable(Definition wanted, Map<Entrant, BadInput> broken) {
        List<Entrant> working = wanted.entrants().stream()
                .filter(entrant -> !broken.containsKey(entrant))
                .toList();
        return working.size() < wanted.seats() ? wanted : wanted.with(wanted.format(), working);
    }

    private static Plan plan(Definition definition, Game game) {
        long matches = Competition.of(definition).plannedMatches();
        Optional<Duration> allowed =
                Forecast.allowed(definition, game, matches, ArenaOptions.cores(definition.concurrency()));
        return new Plan(
                definition.name(),
                game instanceof ExternalRules ? game.spec().withoutPaths().name() : definition.game(),
                definition.names(),
                matches,
                allowed.map(Duration::toSeconds).orElse(null));
    }

    private static String announcement(Definition definition, Plan plan) {
        Long seconds = plan.estimatedSeconds();
        return plan.agents().size() + " agents play " + (definition.format().mayEndEarly() ? "at most " : "")
                + plan.planned() + " matches of " + plan.game()
                + (seconds == null
                        ? "."
                        : ". At worst, that takes about " + Forecast.roughly(Duration.ofSeconds(seconds)) + ".");
    }
}
