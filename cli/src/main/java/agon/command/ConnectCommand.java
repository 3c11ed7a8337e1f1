package agon.command;

import agon.client.Bot;
import agon.client.Client;
import agon.client.Server;
import agon.clock.TimeControl;
import agon.codec.Encoder;
import agon.game.Game;
import agon.game.Games;
import agon.lobby.Logins;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.message.Message;
import agon.relay.Relay;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.terminal.Commentary;
import agon.text.Plain;
import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon connect}. */
@AutoService(Subcommand.class)
@Command(
        name = "connect",
        description = "Lets an agent or program play on a server, and reconnects if the connection is lost.")
public final class ConnectCommand extends Subcommand {

    @Parameters(paramLabel = "URL", description = "tcp://HOST:PORT, or tls://, ws:// or wss://.")
    String url;

    @Option(
            names = {"-a", "--agent"},
            required = true,
            paramLabel = "SPEC",
            description = "The agent, or exec:COMMAND. It is required.")
    String agent;

    @Option(names = "--name", paramLabel = "NAME", description = "The bot's name (default: the token's, or a guest's).")
    @Nullable
    String name;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            description = "The bot's token (default: AGON_TOKEN, which other users of this machine can't see).")
    @Nullable
    String token = System.getenv("AGON_TOKEN");

    @Option(
            names = {"-g", "--game"},
            paramLabel = "SPEC",
            description = "Asks for matches of this game. Without it, the bot waits for its tournaments.")
    @Nullable
    String game;

    @Option(
            names = "--opponent",
            paramLabel = "NAME",
            description = "Plays this agent or bot, in place of the game's ladder.")
    @Nullable
    String opponent;

    @Option(
            names = "--matches",
            converter = Matches.class,
            paramLabel = "N",
            description = "Exits after this many matches (default: never).")
    @Nullable
    Integer matches;

    @Option(
            names = "--parallel",
            converter = Parallel.class,
            paramLabel = "N",
            description = "How many matches to play at once (default: 1).")
    int parallel = 1;

    @Option(names = "--ca", paramLabel = "PEM", description = "Trusts these certificates, such as a self-signed one.")
    @Nullable
    Path certificates;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() throws InterruptedException {
        Server server = Server.at(url, certificates);

        Entrant entrant =
                new Entrant(Objects.requireNonNullElse(name, "bot"), Spec.parse(agent), Origin.HERE, TimeControl.NONE);
        Game rules = catalog().game(Objects.requireNonNullElse(game, Games.defaultName()));
        Message.Seek seek = game == null && opponent == null && matches == null
                ? null
                : new Message.Seek(rules.spec().withoutPaths().toString(), opponent, matches);
        try (LocalArena arena = new LocalArena(catalog(), parallel)) {
            if (entrant.kind() == Entrant.Kind.PROGRAM || (entrant.kind() == Entrant.Kind.AGENT && seek != null)) {
                arena.check(rules, entrant);
            } else {
                // Its game isn't known yet, so only its name can be checked.
                catalog().agentType(entrant.spec().name());
            }
            new Client(server, hello(), seek, line -> err().println(Plain.line(line)))
                    .play(new Reporting(new Relay(catalog().offering(List.of(rules)), arena, entrant), seek != null));
        }
        return ExitCode.OK;
    }

    private Message.Hello hello() {
        String secret = token == null || token.isBlank() ? null : token.strip();
        boolean nameless = name == null && secret == null;
        String guest = "guest-" + ThreadLocalRandom.current().nextInt(10_000, 100_000);
        return new Message.Hello(Message.PROTOCOL, nameless ? guest : name, secret, parallel);
    }

    /** Prints a line for each match. */
    private final class Reporting implements Bot {
        private final Bot bot;
        private final boolean seeks;

        Reporting(Bot bot, boolean seeks) {
            this.bot = bot;
            this.seeks = seeks;
        }

        @Override
        public void receive(Message message, Consumer<Message> server) {
            bot.receive(message, server);
            if (message instanceof Message.Welcome welcome) {
                String next = seeks ? "." : ", and waiting for tournaments. To seek matches, give --game.";
                err().println("Connected as " + Plain.line(welcome.name()) + next);
            } else if (message instanceof Message.End end) {
                String score = Commentary.score(end.scores().get(end.seat()));
                String text = "match " + end.match() + ": scored " + score + " (" + Plain.line(end.reason()) + ")";
                out().println(format.isJson() ? Encoder.text(end) : text);
                out().flush();
            }
        }

        @Override
        public void disconnected() {
            bot.disconnected();
        }
    }

    static final class Matches extends Converters.Range {
        Matches() {
            super(1, Integer.MAX_VALUE);
        }
    }

    static final class Parallel extends Converters.Range {
        Parallel() {
            super(1, Logins.MOST_PARALLEL);
        }
    }
}
