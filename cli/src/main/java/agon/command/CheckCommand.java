package agon.command;

import agon.check.Checker;
import agon.check.Findings;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.game.Games;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.text.Plain;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code agon check}. */
@AutoService(Subcommand.class)
@Command(name = "check", description = "Tries a bot, or a game of your own, and says what it gets wrong.")
public final class CheckCommand extends Subcommand {
    private static final Duration TO_CONNECT = Duration.ofMinutes(2);

    private record Line(String level, String kind, String detail) {}

    private record Verdict(boolean ok, List<Line> findings, String stderr) {}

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
            description = "For remote:, on loopback (default: 7070).")
    int port = 7070;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (agent == null && !command.commandLine().getParseResult().hasMatchedOption("--game")) {
            throw new BadInput("name a bot to check with --agent, or a game with --game");
        } else if (agent == null) {
            RulesVerdict rules = RulesVerdict.of(catalog(), gameSpec);
            format.print(out(), rules, rules::text);
            return rules.ok() ? ExitCode.OK : ExitCode.SOFTWARE;
        }
        Game game = catalog().game(gameSpec);
        TimeControl time = TimeControl.perMove(moveTime);
        Entrant entrant = new Entrant("bot", Spec.parse(agent), Origin.HERE, time);
        Checker checker = new Checker(game, entrant);
        Findings findings = switch (entrant.kind()) {
            case PROGRAM -> checker.program();
            case REMOTE -> checkRemote(checker);
            case AGENT -> checkAgent(checker, game, entrant);
            case HUMAN -> throw new BadInput("a person needs no checking. Try 'agon play'");
        };
        List<Line> lines = findings.all().stream()
                .map(finding -> new Line(finding.level().toString(), finding.kind(), finding.detail()))
                .toList();
        Verdict verdict = new Verdict(findings.passed(), lines, findings.stderr());
        format.print(out(), verdict, () -> text(verdict));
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

    private static String text(Verdict verdict) {
        String text = verdict.findings().stream()
                .map(line -> String.format("%-8s %s%n", line.level(), Plain.line(line.detail())))
                .collect(Collectors.joining());
        if (verdict.ok()) {
            return text + "The bot is ready to play.";
        }
        String stderr = verdict.stderr()
                .lines()
                .map(line -> "  " + Plain.line(line) + "\n")
                .collect(Collectors.joining());
        return text + (stderr.isEmpty() ? "" : "Its stderr ends:\n" + stderr);
    }
}
