package agon.command;

import agon.check.Checker;
import agon.check.Findings;
import agon.clock.TimeControl;
import agon.definition.Budgets;
import agon.definition.Draft;
import agon.definition.Key;
import agon.definition.Submissions;
import agon.game.Game;
import agon.game.Games;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Version;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.spec.Origin;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon check}. */
@AutoService(Subcommand.class)
@Command(
        name = "check",
        description = "Tests your bot, your game or a class's submissions, and explains each mistake.",
        modelTransformer = CheckCommand.Keys.class)
public final class CheckCommand extends Subcommand {
    private static final Duration TO_CONNECT = Duration.ofMinutes(2);

    private static final KeyOptions KEYS =
            new KeyOptions(EnumSet.of(Key.AGENTS_FROM, Key.COMMAND, Key.SANDBOX, Key.MEMORY));

    static final class Keys implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            return KEYS.addTo(command);
        }
    }

    @Parameters(arity = "0..1", paramLabel = "PATH", description = "Submissions to check, as for --agents-from.")
    @Nullable
    String submissions;

    @Option(
            names = {"-a", "--agent"},
            paramLabel = "SPEC",
            description = "exec:COMMAND for a program, or remote:NAME to wait for a bot to connect over TCP.")
    @Nullable
    String agent;

    @Option(
            names = {"-g", "--game"},
            paramLabel = "SPEC",
            description = "The game (default: ${DEFAULT-VALUE}). With no bot to check, its rules are tested.")
    String gameSpec = Games.defaultName();

    @Option(
            names = "--move-time",
            converter = Converters.Time.class,
            paramLabel = "TIME",
            description = "The time for each move (default: 250ms).")
    Duration moveTime = Duration.ofMillis(250);

    @Option(
            names = "--bot-port",
            converter = Converters.Port.class,
            paramLabel = "PORT",
            description = "With remote:NAME, the port on this machine to wait on (default: 7070).")
    int port = 7070;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Draft draft = KEYS.typed(command).set(Key.MOVE_TIME, Durations.format(moveTime));
        if (submissions != null) {
            draft.set(Key.AGENTS_FROM, submissions);
        }
        if (draft.get(Key.AGENTS_FROM).isPresent()) {
            return checkClass(draft);
        } else if (agent == null && !command.commandLine().getParseResult().hasMatchedOption("--game")) {
            throw new BadInput("name a bot to check with --agent, a class with --agents-from, or a game with --game");
        } else if (agent == null) {
            RulesVerdict rules = RulesVerdict.of(catalog(), gameSpec);
            format.print(out(), rules, rules::text);
            return rules.ok() ? ExitCode.OK : ExitCode.SOFTWARE;
        }
        Game game = catalog().game(gameSpec);
        TimeControl time = TimeControl.perMove(moveTime);
        Spec spec = Spec.parse(agent);
        Entrant entrant = Entrant.Kind.of(spec) == Entrant.Kind.PROGRAM
                ? new Budgets(draft, game, catalog()).entrant("bot", spec, Origin.HERE)
                : new Entrant("bot", spec, Origin.HERE, time);
        Checker checker = new Checker(game, entrant);
        Findings findings = switch (entrant.kind()) {
            case PROGRAM -> checker.program();
            case REMOTE -> checkRemote(checker);
            case AGENT -> checkAgent(checker, game, entrant);
            case HUMAN -> throw new BadInput("'human' can't be checked. To play yourself, use 'agon play'");
        };
        BotVerdict verdict = BotVerdict.of(findings);
        format.print(out(), verdict, verdict::text);
        return verdict.ok() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private int checkClass(Draft draft) throws InterruptedException {
        if (agent != null) {
            throw new BadInput("check takes one bot or one class, and not both");
        }
        Game game = catalog().game(gameSpec);
        Budgets budgets = new Budgets(draft, game, catalog());
        List<Entrant> entrants = Submissions.of(draft).stream()
                .map(one -> budgets.entrant(one.name(), one.spec(), one.origin())
                        .with(new Version(1, one.receipt().bestTime(), 0)))
                .toList();
        ClassVerdict verdict = ClassVerdict.of(game, entrants);
        format.print(out(), verdict, verdict::text);
        return verdict.ok() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Findings checkAgent(Checker checker, Game game, Entrant entrant) {
        try (LocalArena arena = new LocalArena(catalog(), 1)) {
            arena.check(game, entrant);
            return checker.agent(arena);
        }
    }

    private Findings checkRemote(Checker checker) throws IOException, InterruptedException {

        try (ServerSocket listener = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            listener.setSoTimeout((int) TO_CONNECT.toMillis());
            err().println("Waiting for the bot at tcp://127.0.0.1:" + listener.getLocalPort());
            try (Socket socket = listener.accept()) {
                return checker.remote(socket);
            }
        }
    }
}
