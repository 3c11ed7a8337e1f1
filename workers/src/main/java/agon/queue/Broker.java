package agon.queue;

import static java.util.concurrent.TimeUnit.SECONDS;

import agon.client.Server;
import agon.client.Trust;
import agon.spec.BadInput;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLException;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQSecurityException;
import org.apache.activemq.artemis.api.core.TransportConfiguration;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ClientSessionFactory;
import org.apache.activemq.artemis.api.core.client.ServerLocator;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnectorFactory;
import org.apache.activemq.artemis.core.remoting.impl.netty.TransportConstants;
import org.jspecify.annotations.Nullable;

/** How to reach a broker, log in to it, and seal what is sent through it. */
public final class Broker {
    /** How long a silent worker keeps its jobs. Artemis's own minute would leave a short run waiting. */
    public static final Duration USUAL_LEASE = Duration.ofSeconds(10);

    private static final String USER = "agon";

    private static final int USUAL_PORT = 61_616;
    private static final int PINGS_A_LEASE = 4;

    /**
     * What a broker is told in order to log in: each of the {@code secrets} in turn. An embedded one is content with the
     * login of the {@link SharedKey}, but any other needs the password itself, and an impostor could pose as such a broker
     * to get it.
     */
    private record Account(String user, List<String> secrets) {}

    /** Where a broker is, for finding out why it can't be reached. */
    private record Address(
            String host,
            int port,
            boolean isSecure,
            @Nullable Path certificates) {
        Server over(String scheme) {
            return Server.at(scheme + "://" + host + ":" + port, certificates);
        }
    }

    private final String name;
    private final TransportConfiguration transport;
    private final Account account;
    private final SharedKey key;
    private final Duration lease;
    private final @Nullable Address address;

    private Broker(
            String name,
            TransportConfiguration transport,
            Account account,
            SharedKey key,
            Duration lease,
            @Nullable Address address) {
        this.name = name;
        this.transport = transport;
        this.account = account;
        this.key = key;
        this.lease = lease;
        this.address = address;
    }

    static Broker inProcess(TransportConfiguration transport, String password, SharedKey key) {
        Account account = new Account(USER, List.of(password));
        return new Broker("the embedded broker", transport, account, key, Duration.ZERO, null);
    }

    /**
     * Reads {@code tcp://[USER@]HOST:PORT}, or the same with {@code tls://}. The password is sent only if the URL names
     * a user, or if the broker has shown a trusted certificate.
     *
     * @param certificates a PEM file to trust in place of the usual authorities
     */
    public static Broker at(String url, String password, @Nullable Path certificates, Duration lease) {
        URI uri = parse(url);
        int port = uri.getPort() < 0 ? USUAL_PORT : uri.getPort();
        Address address = new Address(uri.getHost(), port, uri.getScheme().equals("tls"), certificates);
        // This refuses a certificate file that can't be read or has no use.
        address.over(uri.getScheme());
        Map<String, Object> options = new HashMap<>();
        options.put(TransportConstants.HOST_PROP_NAME, address.host());
        options.put(TransportConstants.PORT_PROP_NAME, port);
        options.put(TransportConstants.SSL_ENABLED_PROP_NAME, address.isSecure());
        if (certificates != null) {
            // The type PEM would read only the first certificate of a bundle.
            options.put(TransportConstants.TRUSTSTORE_TYPE_PROP_NAME, "PEMCA");
            options.put(
                    TransportConstants.TRUSTSTORE_PATH_PROP_NAME,
                    certificates.toAbsolutePath().toString());
        }
        TransportConfiguration transport = new TransportConfiguration(NettyConnectorFactory.class.getName(), options);
        SharedKey key = new SharedKey(password);
        Account account = uri.getUserInfo() != null
                ? new Account(uri.getUserInfo(), List.of(password))
                : new Account(USER, address.isSecure() ? List.of(key.login(), password) : List.of(key.login()));
        return new Broker(url, transport, account, key, lease, address);
    }

    /** For a broker that is known not to be an embedded one, and is therefore sent this password. */
    public Broker loggingInWith(String password) {
        return new Broker(name, transport, new Account(account.user(), List.of(password)), key, lease, address);
    }

    SharedKey key() {
        return key;
    }

    /** Throws {@link IOException} if nothing answers, and {@link BadInput} if its certificate is not trusted. */
    public Connection connect() throws IOException {
        ServerLocator locator = ActiveMQClient.createServerLocatorWithoutHA(transport)
                .setUseTopologyForLoadBalancing(false)
                .setConnectionTTL(lease.isZero() ? -1 : lease.toMillis())
                .setClientFailureCheckPeriod(lease.isZero() ? -1 : lease.toMillis() / PINGS_A_LEASE);
        // Artemis would wait for half a minute before giving up on a broker that expects TLS.
        CompletableFuture<String> diagnosis =
                CompletableFuture.supplyAsync(this::whyUnreachable, CompletableFuture.delayedExecutor(1, SECONDS));
        var unused = diagnosis.exceptionally(hopeless -> {
            locator.close();
            return "";
        });
        try {
            return new Connection(locator, locator.createSessionFactory());
        } catch (Exception unreachable) {
            locator.close();
            throw new IOException(whyUnreachable(), unreachable);
        } finally {
            diagnosis.complete("");
        }
    }

    /** Connects, and sets the connection to work. If that fails, the connection is closed again. */
    public Connection connect(Preparation preparation) throws IOException {
        Connection connection = connect();
        try {
            preparation.prepare(connection);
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

    /** Artemis doesn't say why it failed to connect, so this tries a TLS handshake of its own. */
    private String whyUnreachable() {
        String silence = "no broker answers at " + name;
        if (address == null) {
            return silence;
        }
        try {
            address.over("tls").probe();
            if (address.isSecure()) {
                return silence;
            }
        } catch (SSLException failure) {
            if (!Trust.isAboutCertificate(failure)) {
                return address.isSecure() ? name + ": " + failure.getMessage() + ". Does it use TLS?" : silence;
            } else if (address.isSecure()) {
                throw new BadInput(name + Trust.UNTRUSTED + "--ca, or to a coordinator with --broker-ca", failure);
            }
        } catch (IOException unanswered) {
            return silence;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return silence;
        }
        throw new BadInput(name + " uses TLS, so its URL should start with tls://");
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

    /** Creates the sessions and consumers of a new connection. */
    @FunctionalInterface
    public interface Preparation {
        void prepare(Connection connection) throws ActiveMQException;
    }

    /** One connection, with as many sessions as there are threads to use it. */
    public final class Connection implements AutoCloseable {
        private final ServerLocator locator;
        private final ClientSessionFactory sessions;

        /** Once the broker has accepted one of these, only that one is left. */
        private List<String> attempts = account.secrets();

        private Connection(ServerLocator locator, ClientSessionFactory sessions) {
            this.locator = locator;
            this.sessions = sessions;
        }

        /** In a transacted session, sending and acknowledging take effect together, or not at all. */
        public ClientSession session(boolean transacted) throws ActiveMQException {
            for (String attempt : attempts) {
                try {
                    ClientSession session =
                            sessions.createSession(account.user(), attempt, false, !transacted, !transacted, false, 0);
                    attempts = List.of(attempt);
                    return session;
                } catch (ActiveMQSecurityException refused) {
                    // The next way of logging in may do.
                }
            }
            String advice = ". If it is a broker of your own, name its user, as in tcp://" + USER + "@HOST:PORT";
            throw new BadInput(name + " refuses the password in AGON_WORKER_PASSWORD"
                    + (account.secrets().equals(List.of(key.login())) ? advice : ""));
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
