package agon.worker;

import static java.util.concurrent.TimeUnit.SECONDS;

import agon.job.Challenge;
import agon.job.PieceRequest;
import agon.queue.Broker;
import agon.queue.Envelope;
import agon.queue.Envelope.Kind;
import agon.queue.Queues;
import agon.submission.Bundle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;

/**
 * Finds out which runs are going on now. A seal alone doesn't show that, because an eavesdropper could record a
 * sealed job and send it again later. So a run's coordinator must seal a number that this worker has just drawn.
 */
final class LiveRuns {
    /** A challenge costs a round trip, so one proof serves all of this worker's cores for this long. */
    private static final long PROOF_NANOS = SECONDS.toNanos(10);

    private static final long ANSWER_MILLIS = 10_000;

    private final String worker = UUID.randomUUID().toString();
    private final Map<String, Long> provedAt = new HashMap<>();
    private final Broker broker;
    private final ClientSession session;
    private final ClientProducer challenges;
    private final ClientConsumer proofs;

    LiveRuns(Broker broker, ClientSession session) throws ActiveMQException {
        this.broker = broker;
        this.session = session;
        session.createQueue(Queues.named(Queues.proofs(worker)).setTemporary(true));
        challenges = session.createProducer();
        proofs = session.createConsumer(Queues.proofs(worker));
        session.start();
    }

    /** False for a run that has ended. It throws {@link IOException} if the run has a queue but gives no proof. */
    synchronized boolean contains(String run) throws ActiveMQException, IOException {
        provedAt.values().removeIf(time -> System.nanoTime() - time > PROOF_NANOS);
        if (!provedAt.containsKey(run) && Queues.exists(session, Queues.reports(run))) {
            challenge(run);
            provedAt.put(run, System.nanoTime());
        }
        return provedAt.containsKey(run);
    }

    /** Gets a submission's zip from its run's coordinator. */
    synchronized byte[] download(String run, String fingerprint) throws ActiveMQException, IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        byte[] piece;
        do {
            Envelope request =
                    Envelope.of(Kind.PIECE_REQUEST, run, 0, new PieceRequest(worker, fingerprint, zip.size()));
            piece = ask(request, Kind.PIECE)
                    .orElseThrow(() -> new IOException("the coordinator did not send " + fingerprint));
            zip.write(piece);
        } while (piece.length == PieceRequest.BYTES && zip.size() <= Bundle.MOST_BYTES);
        return zip.toByteArray();
    }

    private void challenge(String run) throws ActiveMQException, IOException {
        Envelope challenge = Envelope.of(
                Kind.CHALLENGE, run, 0, new Challenge(worker, UUID.randomUUID().toString()));
        if (ask(challenge, Kind.PROOF)
                .filter(proof -> Arrays.equals(proof, challenge.json()))
                .isEmpty()) {
            throw new IOException("the sender of a job did not prove that it knows the password");
        }
    }

    /** The body of the coordinator's answer, if it comes in time, is sealed, and is of this kind. */
    private Optional<byte[]> ask(Envelope question, Kind kind) throws ActiveMQException {
        challenges.send(Queues.reports(question.run()), question.seal(session, broker));
        ClientMessage answer = proofs.receive(ANSWER_MILLIS);
        if (answer == null) {
            return Optional.empty();
        }
        answer.acknowledge();
        return Envelope.open(answer, broker)
                .filter(opened -> opened.kind() == kind && opened.run().equals(question.run()))
                .map(Envelope::json);
    }
}
