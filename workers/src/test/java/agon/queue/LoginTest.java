package agon.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.TransportConfiguration;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyAcceptorFactory;
import org.apache.activemq.artemis.core.security.CheckType;
import org.apache.activemq.artemis.core.security.Role;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.impl.ActiveMQServerImpl;
import org.apache.activemq.artemis.spi.core.security.ActiveMQSecurityManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What an ordinary Artemis broker, which notes each password that it is given, learns from a client. */
class LoginTest implements ActiveMQSecurityManager {
    private static final String PASSWORD = "open sesame";

    private final List<String> heard = new CopyOnWriteArrayList<>();
    private ActiveMQServer ordinary;
    private String address;

    @BeforeEach
    void start() throws Exception {
        Map<String, Object> options = Map.of("host", "127.0.0.1", "port", 0, "quietPeriod", 0);
        ordinary = new ActiveMQServerImpl(
                new ConfigurationImpl()
                        .setPersistenceEnabled(false)
                        .setMaxDiskUsage(-1)
                        .setJMXManagementEnabled(false)
                        .addAcceptorConfiguration(
                                new TransportConfiguration(NettyAcceptorFactory.class.getName(), options, "tcp")),
                this);
        ordinary.start();
        address =
                "127.0.0.1:" + ordinary.getRemotingService().getAcceptor("tcp").getActualPort();
    }

    @AfterEach
    void stop() throws Exception {
        ordinary.stop();
    }

    @Test
    void whateverListensOnThePortIsNotToldThePassword() {
        assertThatThrownBy(() -> logIn(broker("tcp://" + address, PASSWORD))).hasMessageContaining("name its user");
        assertThat(heard).isNotEmpty().noneMatch(login -> login.contains(PASSWORD));
    }

    @Test
    void yourOwnBrokerGetsThePasswordWhenItsUserIsNamed() throws Exception {
        logIn(broker("tcp://agon@" + address, PASSWORD));
        assertThat(heard).containsOnly(PASSWORD);
    }

    @Test
    void aBrokerWithAPasswordOfItsOwnNeverHearsTheOneThatSeals() throws Exception {
        logIn(broker("tcp://" + address, "for sealing").loggingInWith(PASSWORD));
        assertThat(heard).containsOnly(PASSWORD);
    }

    @Override
    public boolean validateUser(String user, String password) {
        heard.add(password);
        return user.equals("agon") && password.equals(PASSWORD);
    }

    @Override
    public boolean validateUserAndRole(String user, String password, Set<Role> roles, CheckType check) {
        return validateUser(user, password);
    }

    private static Broker broker(String url, String password) {
        return Broker.at(url, password, null, Broker.USUAL_LEASE);
    }

    private static void logIn(Broker broker) throws IOException, ActiveMQException {
        try (Broker.Connection connection = broker.connect()) {
            connection.session(false).close();
        }
    }
}
