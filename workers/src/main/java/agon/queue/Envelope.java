package agon.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.json.Json;
import java.util.Optional;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientSession;

/**
 * A message on a queue. Its seal covers all its parts, so it can't be passed off as another run's or job's.
 *
 * @param job the number of the job that it is about, or 0
 */
@SuppressWarnings("ArrayRecordComponent") // Envelopes are never compared.
public record Envelope(Kind kind, String run, long job, byte[] json) {
    private static final String KIND = "agonKind";
    private static final String JOB = "agonJob";

    public enum Kind {
        JOB,
        RESULT,
        /** A worker's new random number, which only a coordinator that is running now can seal and send back. */
        CHALLENGE,
        PROOF,
        PIECE_REQUEST,
        PIECE
    }

    public static Envelope of(Kind kind, String run, long job, Object body) {
        return new Envelope(kind, run, job, Json.write(body).getBytes(UTF_8));
    }

    public ClientMessage seal(ClientSession session, Broker broker) {
        ClientMessage message = session.createMessage(Message.BYTES_TYPE, false);
        message.putStringProperty(KIND, kind.name())
                .putStringProperty(Queues.RUN, run)
                .putLongProperty(JOB, job);
        return message.writeBodyBufferBytes(broker.key().seal(heading(kind.name(), run, job), json));
    }

    /** Empty unless the message was sealed with the password that this broker was given. */
    public static Optional<Envelope> open(ClientMessage message, Broker broker) {
        if (!(message.getObjectProperty(JOB) instanceof Long job)) {
            return Optional.empty();
        }
        String kind = String.valueOf(message.getObjectProperty(KIND));
        String run = String.valueOf(message.getObjectProperty(Queues.RUN));
        byte[] sealed = new byte[message.getBodySize()];
        message.getBodyBuffer().readBytes(sealed);
        return broker.key()
                .open(heading(kind, run, job), sealed)
                .map(json -> new Envelope(Kind.valueOf(kind), run, job, json));
    }

    private static String heading(String kind, String run, long job) {
        return kind + " " + job + " " + run;
    }
}
