package agon.queue;

import agon.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.activemq.artemis.api.core.ActiveMQBuffer;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQQueueExistsException;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientSession;

/** The queues, and their messages: JSON, with the run that they belong to and the job's number as properties. */
public final class Queues {
    /** Shared by every run on a broker. */
    public static final String JOBS = "agon.jobs";

    /** Where a broker puts a job that keeps failing. It is the name in Artemis's own default configuration. */
    public static final String DEAD_LETTERS = "DLQ";

    public static final String RUN = "agonRun";
    public static final String JOB = "agonJob";

    private Queues() {}

    /** A run's own queue, which lasts as long as its coordinator's connection. */
    public static String reports(String run) {
        return "agon.reports." + run;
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

    public static ClientMessage message(ClientSession session, String run, long job, Object body) {
        ClientMessage message = session.createMessage(Message.BYTES_TYPE, false);
        message.putStringProperty(RUN, run).putLongProperty(JOB, job);
        try {
            return message.writeBodyBufferBytes(Json.MAPPER.writeValueAsBytes(body));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    public static byte[] body(ClientMessage message) {
        ActiveMQBuffer buffer = message.getBodyBuffer();
        byte[] body = new byte[message.getBodySize()];
        buffer.readBytes(body);
        return body;
    }
}
