package agon.queue;

import agon.client.Server;
import agon.spec.BadInput;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQExceptionType;
import org.apache.activemq.artemis.api.core.TransportConfiguration;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ClientSessionFactory;
import org.apache.activemq.artemis.api.core.client.ServerLocator;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnectorFactory;
import org.apache.activemq.artemis.core.remoting.impl.netty.TransportConstants;
import org.jspecify.annotations.Nullable;

/** How to reach a broker. */
public final class Broker {
    /** How long a silent worker keeps its jobs. Artemis's own minute would leave a short run waiting. */
    public static final Duration USUAL_LEASE = Duration.ofSeconds(10);

    static final String USER = "agon";

    private static final int USUAL_PORT = 61_616;
    private static final int PINGS_A_LEASE = 4;

    private final String name;
    private final TransportConfiguration transport;
    private final String user;
    private final String password;
    private final Duration lease;
    private final @Nullable Server secured;

    Broker(
            String name,
            TransportConfiguration transport,
            String user,
            String password,
            Duration lease,
            @Nullable Server secured) {
        this.name = name;
        this.transport = transport;
        this.user = user;
        this.password = password;
        this.lease = lease;
        this.secured = secured;
    }

    /**
     * Reads {@code tcp://[USER@]HOST:PORT}, or the same with {@code tls://}.
     *
     * @param certificates a PEM file to trust in place of the usual authorities
     */
    public static Broker at(String url, String password, @Nullable Path certificates, Duration lease) {
        URI address = parse(url);
        Map<String, Object> options = new HashMap<>();
        options.put(TransportConstants.HOST_PROP_NAME, address.getHost());
        int port = address.getPort() < 0 ? USUAL_PORT : address.getPort();
        options.put(TransportConstants.PORT_PROP_NAME, port);
        Server server = Server.at(address.getScheme() + "://" + address.getHost() + ":" + port, certificates);
        boolean secure = address.getScheme().equals("tls");
        options.put(TransportConstants.SSL_ENABLED_PROP_NAME, secure);
        if (certificates != null) {
            options.put(TransportConstants.TRUSTSTORE_TYPE_PROP_NAME, "PEM");
            options.put(
                    TransportConstants.TRUSTSTORE_PATH_PROP_NAME,
                    certificates.toAbsolutePath().toString());
        }
        TransportConfiguration transport = new TransportConfiguration(NettyConnectorFactory.class.getName(), options);
        String user = Objects.requireNonNullElse(address.getUserInfo(), USER);
        return new Broker(url, transport, user, password, lease, secure ? server : null);
    }

    /** Throws {@link IOException} if nothing answers, and {@link BadInput} if its certificate is not trusted. */
    public Connection connect() throws IOException {
        ServerLocator locator = ActiveMQClient.createServerLocatorWithoutHA(transport)
                .setUseTopologyForLoadBalancing(false)
                .setConnectionTTL(lease.isZero() ? -1 : lease.toMillis())
                .setClientFailureCheckPeriod(lease.isZero() ? -1 : lease.toMillis() / PINGS_A_LEASE);
        try {
            return new Connection(locator, locator.createSessionFactory());
        } catch (Exception unreachable) {
            locator.close();
            checkCertificate();
            throw new IOException("no broker answers at " + name, unreachable);
        }
    }

    /** Connects, and sets the connection to work. If that fails, the connection is closed again. */
    public Connection connect(Opening opening) throws IOException {
        Connection connection = connect();
        try {
            opening.prepare(connection);
            return connection;
        } catch (ActiveMQException refused) {
            connection.close();
            throw new IOException(name + ": " + refused.getMessage(), refused);
        } catch (RuntimeException refused) {
            connection.close();
            throw refused;
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** Artemis doesn't say why it failed to connect, and waiting would never cure this cause. */
    private void checkCertificate() {
        try {
            if (secured != null) {
                secured.checkCertificate();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static URI parse(String url) {
        String advice = "the broker's URL should be like tcp://host:61616 or tls://user@host:61616, with no password";
        try {
            URI address = new URI(url);
            if (!List.of("tcp", "tls").contains(String.valueOf(address.getScheme()))
                    || address.getHost() == null
                    || address.getPort() > Character.MAX_VALUE
                    || address.getQuery() != null
                    || String.valueOf(address.getUserInfo()).contains(":")) {
                throw new BadInput(advice);
            }
            return address;
        } catch (URISyntaxException malformed) {
            throw new BadInput(advice, malformed);
        }
    }

    /** What is done first with a new connection. */
    @FunctionalInterface
    public interface Opening {
        void prepare(Connection connection) throws ActiveMQException;
    }

    /** One connection, with as many sessions as there are threads to use it. */
    public final class Connection implements AutoCloseable {
        private final ServerLocator locator;
        private final ClientSessionFactory sessions;

        private Connection(ServerLocator locator, ClientSessionFactory sessions) {
            this.locator = locator;
            this.sessions = sessions;
        }

        /** In a transacted session, sending and acknowledging take effect together, or not at all. */
        public ClientSession session(boolean transacted) throws ActiveMQException {
            try {
                return sessions.createSession(user, password, false, !transacted, !transacted, false, 0);
            } catch (ActiveMQException refused) {
                if (refused.getType() == ActiveMQExceptionType.SECURITY_EXCEPTION) {
                    throw new BadInput(name + " refuses the password in AGON_WORKER_PASSWORD", refused);
                }
                throw refused;
            }
        }

        public void onLoss(Runnable task) {
            sessions.getConnection().addCloseListener(task::run);
            sessions.addFailoverListener(event -> task.run());
        }

        @Override
        public void close() {
            locator.close();
        }
    }
}
