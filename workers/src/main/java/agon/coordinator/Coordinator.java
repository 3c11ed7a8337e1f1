package agon.coordinator;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.arena.Arena;
import agon.coordinator.Batcher.Batch;
import agon.coordinator.Batcher.Entry;
import agon.fingerprint.Fingerprinter;
import agon.game.RulesFailure;
import agon.job.Build;
import agon.job.Challenge;
import agon.job.Job;
import agon.job.JobResult;
import agon.job.PieceRequest;
import agon.json.Json;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.queue.Broker;
import agon.queue.Envelope;
import agon.queue.Envelope.Kind;
import agon.queue.Queues;
import agon.submission.Submission;
import agon.thread.Daemons;
import agon.worker.JobContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends matches to a broker's queue, and referees again each one that a worker sends back. */
public final class Coordinator implements Arena {
    private static final Logger LOG = LoggerFactory.getLogger(Coordinator.class);
    private static final long COUNT_MILLIS = 250;

    private final String run = UUID.randomUUID().toString();
    private final Broker broker;
    private final Build build;
    private final Broker.Connection connection;
    private final Batcher batcher = new Batcher();
    private final Fingerprinter fingerprinter = new Fingerprinter();
    private final Semaphore changes = new Semaphore(0);
    private final Map<Long, String> troubles = new ConcurrentHashMap<>();
    private final AtomicReference<@Nullable Exception> stopped = new AtomicReference<>();

    /** Those that have been in a job, by their fingerprints. A worker may ask for no other. */
    private final Map<String, Submission> submissions = new ConcurrentHashMap<>();

    private int coresCounted;
    private int coresTold;

    public Coordinator(Broker broker, Build build) throws IOException {
        this.broker = broker;
        this.build = build;
        connection = broker.connect(opened -> {
            opened.onLoss(() -> stop(new IOException("the connection to " + broker + " is lost")));
            listen(opened.session(false));
            ClientSession sending = opened.session(false);
            Daemons.start("coordinator", () -> send(sending));
        });
    }

    /**
     * Lets this machine's cores take jobs from the queue as a worker's do. They look a job up by its number and never
     * read it, so that a worker can't put a command in the queue for them to run.
     */
    public JobContext ownCores(Arena local) {
        return new JobContext() {
            @Override
            public Optional<String> onlyRun() {
                return Optional.of(run);
            }

            @Override
            public List<Setup> setups(long job, byte[] json) {
                return batcher.setups(job);
            }

            @Override
            public Arena arena(String ofRun) {
                return local;
            }
        };
    }

    @Override
    public CompletableFuture<MatchRecord> play(Setup setup) {
        return playTogether(List.of(setup)).get(0);
    }

    @Override
    public List<CompletableFuture<MatchRecord>> playTogether(List<Setup> setups) {
        List<Entry> group = setups.stream()
                .map(setup -> new Entry(setup, new CompletableFuture<>()))
                .toList();
        batcher.add(group);
        changes.release();
        Exception cause = stopped.get();
        if (cause != null) {
            stop(cause);
        }
        return group.stream().map(Entry::result).toList();
    }

    @Override
    public int capacity() {
        return batcher.capacity();
    }

    @Override
    public void close() {
        stop(new CancellationException());
        connection.close();
    }

    private void stop(Exception cause) {
        stopped.compareAndSet(null, cause);
        batcher.drain().forEach(entry -> entry.result().completeExceptionally(stopped.get()));
    }

    private void listen(ClientSession session) throws ActiveMQException {
        Queues.ensure(session, Queues.JOBS);
        Queues.ensure(session, Queues.DEAD_LETTERS);
        session.createQueue(Queues.named(Queues.reports(run)).setTemporary(true));
        ClientProducer proofs = session.createProducer();
        Handler fromWorker = envelope -> {
            if (envelope.kind() == Kind.RESULT) {
                onResult(envelope.job(), Json.MAPPER.readValue(envelope.json(), JobResult.class));
            } else if (envelope.kind() == Kind.CHALLENGE) {
                String worker =
                        Json.MAPPER.readValue(envelope.json(), Challenge.class).worker();
                proofs.send(
                        Queues.proofs(worker), new Envelope(Kind.PROOF, run, 0, envelope.json()).seal(session, broker));
            } else if (envelope.kind() == Kind.PIECE_REQUEST) {
                PieceRequest request = Json.MAPPER.readValue(envelope.json(), PieceRequest.class);
                Submission wanted = submissions.get(request.fingerprint());
                byte[] piece = wanted == null ? new byte[0] : wanted.zip(request.offset(), PieceRequest.BYTES);
                proofs.send(
                        Queues.proofs(request.worker()), new Envelope(Kind.PIECE, run, 0, piece).seal(session, broker));
            }
        };
        session.createConsumer(Queues.reports(run)).setMessageHandler(message -> handle(message, fromWorker));
        session.createConsumer(Queues.DEAD_LETTERS, Queues.ofRun(run))
                .setMessageHandler(message -> handle(message, envelope -> onDeadLetter(envelope.job())));
        session.start();
    }

    private void send(ClientSession session) {
        try (ClientProducer jobs = session.createProducer(Queues.JOBS)) {
            for (long counted = 0; stopped.get() == null; changes.drainPermits()) {
                if (counted == 0 || System.nanoTime() - counted > MILLISECONDS.toNanos(COUNT_MILLIS)) {
                    counted = System.nanoTime();
                    countCores(session);
                }
                for (Batch batch = batcher.next(); batch != null; batch = batcher.next()) {
                    Job.submissions(batch.setups()).forEach(code -> submissions.put(code.fingerprint(), code));
                    Job job = Job.of(build, batch.setups(), fingerprinter);
                    jobs.send(Envelope.of(Kind.JOB, run, batch.number(), job).seal(session, broker));
                }
                var unused = changes.tryAcquire(COUNT_MILLIS, MILLISECONDS);
            }
        } catch (ActiveMQException | InterruptedException | RuntimeException failure) {
            stop(failure);
        }
    }

    /** A worker has one consumer on the queue for each of its cores. */
    private void countCores(ClientSession session) throws ActiveMQException {
        int cores = session.queueQuery(SimpleString.of(Queues.JOBS)).getConsumerCount();
        batcher.setCores(cores);
        // A worker's cores arrive one by one, so the count is told once it has settled.
        if (cores == coresCounted && cores != coresTold) {
            LOG.info("Cores at work: {}", cores);
            coresTold = cores;
        }
        coresCounted = cores;
    }

    private void handle(ClientMessage message, Handler handler) {
        try {
            Optional<Envelope> opened = Envelope.open(message, broker)
                    .filter(envelope -> envelope.run().equals(run));
            if (opened.isPresent()) {
                handler.handle(opened.get());
            } else {
                LOG.warn("A message was ignored, because it isn't sealed for this run with the workers' password");
            }
            message.acknowledge();
            changes.release();
        } catch (IOException | ActiveMQException | RuntimeException unreadable) {
            stop(new IOException("a worker's report can't be read: " + unreadable.getMessage(), unreadable));
        }
    }

    private void onResult(long job, JobResult report) {
        if (report.trouble() != null) {
            String trouble = "worker " + report.worker() + " " + report.trouble();
            if (!trouble.equals(troubles.put(job, trouble))) {
                LOG.warn("A job goes back to the queue, because {}", trouble);
            }
            return;
        }
        troubles.remove(job);
        Batch batch = batcher.settle(job);
        if (batch != null) {
            batcher.took(report.nanos(), batch.entries().size());
            for (int i = 0; i < batch.entries().size(); i++) {
                accept(batch.entries().get(i), report, i);
            }
        }
    }

    private static void accept(Entry entry, JobResult report, int index) {
        Optional<MatchRecord> record = Optional.empty();
        try {
            record = report.matches().get(index).replay(entry.setup());
        } catch (RulesFailure notTheWorkers) {
            entry.result().completeExceptionally(notTheWorkers);
            return;
        } catch (RuntimeException incomplete) {
            LOG.debug("A report lacks a part", incomplete);
        }
        if (record.isPresent()) {
            entry.result().complete(record.get());
        } else {
            String what = "match " + entry.setup().id() + ", as worker " + report.worker() + " sent it, ";
            entry.result().completeExceptionally(new IOException(what + "doesn't follow the rules"));
        }
    }

    private void onDeadLetter(long job) {
        Batch batch = batcher.settle(job);
        if (batch != null) {
            String cause = Objects.requireNonNullElse(
                    troubles.remove(job), "each worker that took it died, froze or has another password");
            IOException failure =
                    new IOException("match " + batch.entries().get(0).setup().id() + " keeps failing: " + cause);
            batch.entries().forEach(entry -> entry.result().completeExceptionally(failure));
        }
    }

    private interface Handler {
        void handle(Envelope envelope) throws IOException, ActiveMQException;
    }
}
