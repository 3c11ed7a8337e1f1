package agon.queue;

import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQQueueExistsException;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientSession;

/** The names of the queues, and how they are made. */
public final class Queues {
    /** Shared by every run on a broker. */
    public static final String JOBS = "agon.jobs";

    /** Where a broker puts a job that keeps failing. It is the name in Artemis's own default configuration. */
    public static final String DEAD_LETTERS = "DLQ";

    /** The property that names a message's run. */
    static final String RUN = "agonRun";

    private Queues() {}

    /** A run's own queue, which lasts as long as its coordinator's connection. */
    public static String reports(String run) {
        return "agon.reports." + run;
    }

    /** A worker's own queue, on which coordinators answer its challenges and requests. */
    public static String proofs(String worker) {
        return "agon.proofs." + worker;
    }

    /** A filter for consumers. */
    public static String ofRun(String run) {
        return RUN + " = '" + run + "'";
    }

    public static void ensure(ClientSession session, String name) throws ActiveMQException {
        try {
            if (!exists(session, name)) {
                session.createQueue(named(name));
            }
        } catch (ActiveMQQueueExistsException madeMeanwhile) {
            // Another worker or coordinator was quicker.
        }
    }

    public static boolean exists(ClientSession session, String name) throws ActiveMQException {
        return session.queueQuery(SimpleString.of(name)).isExists();
    }

    /** Nothing needs the broker's disk: a resumed run sends again whatever its store lacks. */
    public static QueueConfiguration named(String name) {
        return QueueConfiguration.of(name).setRoutingType(RoutingType.ANYCAST).setDurable(false);
    }
}
