package agon.worker;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import agon.job.JobResult;
import agon.job.PlayedMatch;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.queue.Broker;
import agon.queue.Queues;
import agon.spec.BadInput;
import agon.thread.Daemons;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A worker's time on one connection. Each core takes one job at a time, and sends the report and acknowledges the job
 * in one transaction, so whatever becomes of the worker, the broker either has the report or still has the job.
 */
public final class JobConsumer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobConsumer.class);

    /** After a failure, so that a broken worker doesn't use up a job's attempts before a sound one is free. */
    private static final long REST_NANOS = SECONDS.toNanos(1);

    /** A job that waited in a busy core's buffer would keep an idle core from it. */
    private static final int NO_BUFFER = 0;

    private static final int ANY_RATE = -1;

    private static final long SIGHTING_NANOS = SECONDS.toNanos(5);

    private record Sighting(String run, long at) {}

    private final String name;
    private final JobContext context;
    private final Broker.Connection connection;
    private final List<Thread> cores = new ArrayList<>();
    private final CompletableFuture<Void> over = new CompletableFuture<>();
    private volatile Sighting sighting = new Sighting("", 0);
    private volatile long restUntil = System.nanoTime();

    /** Connects and begins to play. */
    public JobConsumer(String name, Broker broker, JobContext context, int coreCount) throws IOException {
        this.name = name;
        this.context = context;
        connection = broker.connect(opened -> {
            opened.onLoss(() -> over.complete(null));
            for (int i = 0; i < coreCount; i++) {
                ClientSession session = opened.session(true);
                cores.add(Daemons.named("worker").newThread(() -> work(session)));
            }
            cores.forEach(Thread::start);
        });
    }

    /** Completes when the connection is lost, and fails with a {@link BadInput} if this worker is refused. */
    public CompletableFuture<Void> over() {
        return over;
    }

    /** Abandons the matches in play. Their jobs go back to the queue, with no attempt counted against them. */
    @Override
    public void close() {
        over.complete(null);
        cores.forEach(Thread::interrupt);
        connection.close();
    }

    private void work(ClientSession session) {
        try {
            Queues.ensure(session, Queues.JOBS);
            String filter = context.onlyRun().map(Queues::ofRun).orElse(null);
            ClientConsumer jobs = session.createConsumer(Queues.JOBS, filter, NO_BUFFER, ANY_RATE, false);
            ClientProducer reports = session.createProducer();
            session.start();
            for (ClientMessage job = jobs.receive(); job != null; job = jobs.receive()) {
                serve(session, job, reports);
                while (restUntil - System.nanoTime() > 0) {
                    NANOSECONDS.sleep(restUntil - System.nanoTime());
                }
            }
        } catch (BadInput refusal) {
            over.completeExceptionally(refusal);
        } catch (ActiveMQException | InterruptedException | RuntimeException lost) {
            if (!over.isDone()) {
                LOG.warn("Leaving the broker: {}", lost.getMessage());
            }
        } finally {
            over.complete(null);
        }
    }

    private void serve(ClientSession session, ClientMessage job, ClientProducer reports)
            throws ActiveMQException, InterruptedException {
        String run = String.valueOf(job.getStringProperty(Queues.RUN));
        long number = job.getLongProperty(Queues.JOB);
        byte[] json = Queues.body(job);
        // A shared broker may still hold jobs of a run that has ended.
        if (!isRunning(session, run)) {
            job.acknowledge();
            session.commit();
            return;
        }
        BadInput refusal = null;
        JobResult report;
        try {
            report = play(run, context.setups(number, json));
        } catch (BadInput difference) {
            refusal = new BadInput("this worker is refused: " + difference.getMessage(), difference);
            report = JobResult.trouble(name, "is refused: " + difference.getMessage());
        } catch (ExecutionException | IOException failure) {
            Throwable cause =
                    failure instanceof ExecutionException && failure.getCause() != null ? failure.getCause() : failure;
            LOG.warn("A job failed: {}", cause.getMessage());
            report = JobResult.trouble(name, "failed: " + cause.getMessage());
        }
        reports.send(Queues.reports(run), Queues.message(session, run, number, report));
        if (report.trouble() == null) {
            job.acknowledge();
        }
        session.commit();
        if (refusal != null) {
            throw refusal;
        } else if (report.trouble() != null) {
            restUntil = System.nanoTime() + REST_NANOS;
            // Only a job that is acknowledged and then rolled back has an attempt counted against it.
            job.acknowledge();
            session.rollback();
        }
    }

    /** Asking costs the broker a round trip, so one answer serves all of this worker's cores for a while. */
    private boolean isRunning(ClientSession session, String run) throws ActiveMQException {
        Sighting last = sighting;
        if (last.run().equals(run) && System.nanoTime() - last.at() < SIGHTING_NANOS) {
            return true;
        }
        boolean running = Queues.exists(session, Queues.reports(run));
        if (running) {
            sighting = new Sighting(run, System.nanoTime());
        }
        return running;
    }

    private JobResult play(String run, List<Setup> setups) throws ExecutionException, InterruptedException {
        long began = System.nanoTime();
        List<PlayedMatch> played = new ArrayList<>();
        while (played.size() < setups.size()) {
            CompletableFuture<MatchRecord> match = context.arena(run).play(setups.get(played.size()));
            try {
                played.add(PlayedMatch.of(match.get()));
            } catch (CancellationException cutShort) {
                // Either a new run has replaced the arena, or the process is stopping and will interrupt this wait.
                SECONDS.sleep(1);
            } finally {
                match.cancel(false);
            }
        }
        return new JobResult(name, null, System.nanoTime() - began, played);
    }
}
