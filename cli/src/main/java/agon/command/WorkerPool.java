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
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The parts that spread a command's matches over workers. They are closed in the reverse of their order of opening. */
final class WorkerPool implements AutoCloseable {
    private static final String PASSWORD = "AGON_WORKER_PASSWORD";
    private static final int PASSWORD_BYTES = 16;

    private final Deque<Runnable> parts = new ArrayDeque<>();

    /** Starts a broker, and says how to join it. */
    Broker embed(EmbeddedBroker.Endpoint endpoint, PrintWriter err) throws IOException {
        String password = password().orElseGet(WorkerPool::newPassword);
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
        err.println("  " + (password().isPresent() ? "" : PASSWORD + "=" + password + " ") + "agon worker " + url);
        err.flush();
        return broker.inProcess();
    }

    Arena coordinate(Broker broker, List<Path> plugins, Arena local, int cores) throws IOException {
        Coordinator coordinator = new Coordinator(broker, Build.running(WorkerPool.class, plugins));
        parts.push(coordinator::close);
        if (cores > 0) {
            parts.push(new JobConsumer("here", broker, coordinator.ownCores(local), cores)::close);
        }
        return coordinator;
    }

    @Override
    public void close() {
        parts.forEach(Runnable::run);
    }

    static String requirePassword() {
        return password().orElseThrow(() -> new BadInput("set " + PASSWORD + " to the broker's password"));
    }

    static String machine() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException nameless) {
            return "localhost";
        }
    }

    private static Optional<String> password() {
        return Optional.ofNullable(System.getenv(PASSWORD)).filter(password -> !password.isBlank());
    }

    private static String newPassword() {
        byte[] secret = new byte[PASSWORD_BYTES];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
