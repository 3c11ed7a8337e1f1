package agon.command;

import agon.arena.Arena;
import agon.coordinator.Coordinator;
import agon.job.Build;
import agon.queue.Broker;
import agon.queue.EmbeddedBroker;
import agon.spec.BadInput;
import agon.worker.JobConsumer;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The parts that spread a command's matches over workers. They are closed in the reverse of their order of opening. */
final class WorkerPool implements AutoCloseable {
    private static final String PASSWORD = "AGON_WORKER_PASSWORD";
    private static final String BROKER_PASSWORD = "AGON_BROKER_PASSWORD";
    private static final int PASSWORD_BYTES = 16;

    private final Deque<Runnable> parts = new ArrayDeque<>();

    /** Starts a broker, and says how to join it. */
    Broker embed(EmbeddedBroker.Endpoint endpoint, PrintWriter err) throws IOException {
        String password = variable(PASSWORD).orElseGet(WorkerPool::newPassword);
        EmbeddedBroker broker = new EmbeddedBroker(endpoint, password);
        parts.push(broker::close);
        InetAddress address = InetAddress.getByName(endpoint.host());
        String host = address.isAnyLocalAddress()
                ? machine()
                : endpoint.host().contains(":") ? "[" + endpoint.host() + "]" : endpoint.host();
        String url = (endpoint.certificates() == null ? "tcp://" : "tls://") + host + ":" + broker.port();
        err.println(
                address.isLoopbackAddress()
                        ? "Workers on this machine can join (for others, add --host 0.0.0.0) with:"
                        : "Workers can join with:");
        err.println(
                "  " + (variable(PASSWORD).isPresent() ? "" : PASSWORD + "=" + password + " ") + "agon worker " + url);
        err.flush();
        return broker.inProcess();
    }

    Arena coordinate(Broker broker, List<Path> plugins, Arena local, int cores) throws IOException {
        Coordinator coordinator = new Coordinator(broker, Build.running(plugins));
        parts.push(coordinator::close);
        if (cores > 0) {
            parts.push(new JobConsumer("here", broker, coordinator.ownCores(local), cores)::close);
        }
        return coordinator;
    }

    @Override
    public void close() {
        while (!parts.isEmpty()) {
            parts.pop().run();
        }
    }

    /**
     * A broker that is already running.
     *
     * @param isUsersOwn whether it is known not to be an embedded one, so that it needs a password to log in
     */
    static Broker reach(String url, boolean isUsersOwn, @Nullable Path certificates, Duration lease) {
        String password =
                variable(PASSWORD).orElseThrow(() -> new BadInput("set " + PASSWORD + " to the broker's password"));
        Broker broker = Broker.at(url, password, certificates, lease);
        return variable(BROKER_PASSWORD)
                .map(broker::loggingInWith)
                .orElse(isUsersOwn ? broker.loggingInWith(password) : broker);
    }

    static String machine() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException nameless) {
            return "localhost";
        }
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(password -> !password.isBlank());
    }

    private static String newPassword() {
        byte[] secret = new byte[PASSWORD_BYTES];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
