package agon.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.TransportConfiguration;
import org.apache.activemq.artemis.core.config.Configuration;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.remoting.impl.invm.InVMAcceptorFactory;
import org.apache.activemq.artemis.core.remoting.impl.invm.InVMConnectorFactory;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyAcceptorFactory;
import org.apache.activemq.artemis.core.remoting.impl.netty.TransportConstants;
import org.apache.activemq.artemis.core.security.CheckType;
import org.apache.activemq.artemis.core.security.Role;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.impl.ActiveMQServerImpl;
import org.apache.activemq.artemis.core.settings.impl.AddressFullMessagePolicy;
import org.apache.activemq.artemis.core.settings.impl.AddressSettings;
import org.apache.activemq.artemis.spi.core.remoting.Acceptor;
import org.apache.activemq.artemis.spi.core.security.ActiveMQSecurityManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A broker inside the coordinator, which keeps nothing on disk and admits only those who have the password. */
public final class EmbeddedBroker implements AutoCloseable {
    public static final int MOST_ATTEMPTS = 5;

    private static final long MILLIS_BETWEEN_LEASE_CHECKS = 500;
    private static final String WORKERS = "workers";
    private static final AtomicInteger BROKERS = new AtomicInteger();

    /** Where workers connect. With a certificate chain and its key, both in PEM, they must use TLS. */
    public record Endpoint(
            String host,
            int port,
            @Nullable Path certificates,
            @Nullable Path key) {}

    private final Map<String, Object> inside = Map.of("serverId", BROKERS.incrementAndGet());
    private final String password;
    private final SharedKey key;
    private final ActiveMQServer server;
    private final int port;

    public EmbeddedBroker(Endpoint endpoint, String password) throws IOException {
        this.password = password;
        key = new SharedKey(password);
        // Artemis finds a PEM certificate and its key through a third file, which names them.
        Path keyNames = Files.createTempFile("agon", ".pemcfg");
        try {
            server = new ActiveMQServerImpl(configuration(endpoint, keyNames), new Logins());
            port = start(endpoint);
        } finally {
            Files.delete(keyNames);
        }
    }

    public int port() {
        return port;
    }

    /** For this process's own use. It has no lease, so freezing the process loses nothing. */
    public Broker inProcess() {
        TransportConfiguration transport = new TransportConfiguration(InVMConnectorFactory.class.getName(), inside);
        return Broker.inProcess(transport, password, key);
    }

    @Override
    public void close() {
        try {
            server.stop();
        } catch (Exception failure) {
            LoggerFactory.getLogger(EmbeddedBroker.class).warn("The broker didn't stop cleanly", failure);
        }
    }

    /** Artemis starts even if it can't listen, so the acceptor is started separately, where its failure shows. */
    private int start(Endpoint endpoint) {
        try {
            server.start();
            Acceptor acceptor = server.getRemotingService().getAcceptor(WORKERS);
            acceptor.start();
            return acceptor.getActualPort();
        } catch (Exception failure) {
            close();
            String why = failure.getCause() == null
                    ? failure.getMessage()
                    : failure.getCause().getMessage();
            throw new BadInput(
                    "can't listen for workers on " + endpoint.host() + ":" + endpoint.port() + ": " + why, failure);
        }
    }

    private Configuration configuration(Endpoint endpoint, Path keyNames) throws IOException {
        AddressSettings everywhere = new AddressSettings()
                .setDeadLetterAddress(SimpleString.of(Queues.DEAD_LETTERS))
                .setExpiryAddress(SimpleString.of(Queues.DEAD_LETTERS))
                .setMaxDeliveryAttempts(MOST_ATTEMPTS)
                .setAddressFullMessagePolicy(AddressFullMessagePolicy.BLOCK);
        Configuration configuration = new ConfigurationImpl()
                .setPersistenceEnabled(false)
                .setMaxDiskUsage(-1)
                .setJMXManagementEnabled(false)
                .setCriticalAnalyzer(false)
                .setConnectionTtlCheckInterval(MILLIS_BETWEEN_LEASE_CHECKS)
                // The cluster's user gets past the security manager, and its default password is well known.
                .setClusterPassword(UUID.randomUUID().toString())
                .addAddressSetting("#", everywhere)
                .addAcceptorConfiguration(new TransportConfiguration(InVMAcceptorFactory.class.getName(), inside))
                .addAcceptorConfiguration(new TransportConfiguration(
                        NettyAcceptorFactory.class.getName(), options(endpoint, keyNames), WORKERS));
        configuration.setConfigurationFileRefreshPeriod(-1);
        return configuration;
    }

    private static Map<String, Object> options(Endpoint endpoint, Path keyNames) throws IOException {
        Map<String, Object> options = new HashMap<>();
        options.put(TransportConstants.HOST_PROP_NAME, endpoint.host());
        options.put(TransportConstants.PORT_PROP_NAME, endpoint.port());
        options.put(TransportConstants.PROTOCOLS_PROP_NAME, "CORE");
        options.put(TransportConstants.AUTO_START, false);
        options.put(TransportConstants.QUIET_PERIOD, 0);
        if (endpoint.certificates() != null && endpoint.key() != null) {
            Properties names = new Properties();
            names.setProperty(
                    "source.cert", endpoint.certificates().toAbsolutePath().toString());
            names.setProperty("source.key", endpoint.key().toAbsolutePath().toString());
            try (OutputStream out = Files.newOutputStream(keyNames)) {
                names.store(out, null);
            }
            options.put(TransportConstants.SSL_ENABLED_PROP_NAME, true);
            options.put(TransportConstants.KEYSTORE_TYPE_PROP_NAME, "PEMCFG");
            options.put(TransportConstants.KEYSTORE_PATH_PROP_NAME, keyNames.toString());
        }
        return options;
    }

    /** The password gives the use of queues, but not the broker's management, which can load classes and open ports. */
    private final class Logins implements ActiveMQSecurityManager {
        private static final Set<CheckType> ALLOWED = Set.of(
                CheckType.SEND,
                CheckType.CONSUME,
                CheckType.CREATE_ADDRESS,
                CheckType.CREATE_NON_DURABLE_QUEUE,
                CheckType.DELETE_NON_DURABLE_QUEUE);

        @Override
        public boolean validateUser(@Nullable String user, @Nullable String given) {
            return given != null
                    && Stream.of(key.login(), password)
                            .anyMatch(known -> MessageDigest.isEqual(given.getBytes(UTF_8), known.getBytes(UTF_8)));
        }

        @Override
        public boolean validateUserAndRole(String user, String password, Set<Role> roles, CheckType check) {
            return validateUser(user, password) && ALLOWED.contains(check);
        }
    }
}
