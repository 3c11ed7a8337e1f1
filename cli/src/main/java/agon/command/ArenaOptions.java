package agon.command;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.game.Game;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.queue.Broker;
import agon.queue.EmbeddedBroker;
import agon.spec.BadInput;
import agon.transport.Tls;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say where a command's matches are played, and where it listens for bots and workers. */
@Command
final class ArenaOptions {

    /** An open arena. {@code local} is this machine's part of it. */
    record Venue(Arena arena, LocalArena local, @Nullable WorkerPool pool) implements AutoCloseable {
        /** Throws {@link BadInput} if the entrant can't play. */
        void check(Game game, Entrant entrant) {
            local.check(game, entrant);
        }

        @Override
        public void close() {
            try (local) {
                if (pool != null) {
                    pool.close();
                }
            }
        }
    }

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--workers-port",
            converter = Converters.Port.class,
            paramLabel = "N",
            description = "Lets 'agon worker' join on this port (0 for any).")
    @Nullable
    Integer workersPort;

    @Option(
            names = "--broker",
            paramLabel = "URL",
            description = "Reaches workers through an ActiveMQ Artemis broker that you already run.")
    @Nullable
    String broker;

    @Option(names = "--broker-ca", paramLabel = "PEM", description = "Trusts these certificates for a tls:// broker.")
    @Nullable
    Path trusted;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on (default: 127.0.0.1). 0.0.0.0 lets other machines connect.")
    String host = "127.0.0.1";

    @Option(
            names = "--tls-cert",
            paramLabel = "FILE",
            description = "Puts every port on TLS, with the certificates in this PEM file.")
    @Nullable
    Path certificates;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "The PEM file with the private key for --tls-cert.")
    @Nullable
    Path key;

    static int cores(OptionalInt concurrency) {
        return concurrency.orElse(Runtime.getRuntime().availableProcessors());
    }

    boolean isAlone() {
        return workersPort == null && broker == null;
    }

    /** The options of this class that the user gave, as words of a command line that works in any folder. */
    List<String> given() {
        List<String> words = new ArrayList<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            if (option.userObject() instanceof Field field && field.getDeclaringClass() == ArenaOptions.class) {
                Object value = option.getValue();
                words.add(option.longestName());
                words.add(String.valueOf(value instanceof Path file ? file.toAbsolutePath() : value));
            }
        }
        return words;
    }

    Venue open(Catalog catalog, OptionalInt concurrency, PrintWriter err) {
        if ((certificates == null) != (key == null)) {
            throw new BadInput("--tls-cert and --tls-key go together");
        }
        if (workersPort != null && broker != null) {
            throw new BadInput("--workers-port starts a broker and --broker uses another: give only one");
        }
        int cores = cores(concurrency);
        boolean alone = isAlone();
        if (cores < (alone ? 1 : 0)) {
            throw new BadInput("--concurrency should be at least 1, or 0 with --workers-port or --broker");
        }
        // Even with no cores for tournaments, entrants are checked here, and a server's own agents think here.
        LocalArena local = new LocalArena(catalog, Math.max(1, cores));
        return alone ? new Venue(local, local, null) : withWorkers(local, cores, err);
    }

    private Venue withWorkers(LocalArena local, int cores, PrintWriter err) {
        if (certificates != null && key != null) {
            // The broker would take files that don't belong together, and then fail every handshake.
            new Tls(certificates, key).context();
        }
        WorkerPool pool = new WorkerPool();
        try {
            Broker queue = broker != null
                    ? WorkerPool.reach(broker, true, trusted, Broker.USUAL_LEASE)
                    : pool.embed(
                            new EmbeddedBroker.Endpoint(host, Objects.requireNonNull(workersPort), certificates, key),
                            err);
            List<Path> plugins = ((Subcommand) command.userObject()).plugins;
            return new Venue(pool.coordinate(queue, plugins, local, cores), local, pool);
        } catch (IOException | RuntimeException failure) {
            pool.close();
            local.close();
            throw failure instanceof IOException io
                    ? new UncheckedIOException(io.getMessage(), io)
                    : (RuntimeException) failure;
        }
    }
}
