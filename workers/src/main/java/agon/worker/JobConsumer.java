package agon.worker;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import agon.game.RulesFailure;
import agon.job.Job;
import agon.job.JobResult;
import agon.job.PlayedMatch;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.queue.Broker;
import agon.queue.Envelope;
import agon.queue.Envelope.Kind;
import agon.queue.Queues;
import agon.spec.BadInput;
import agon.submission.Submission;
import agon.thread.Daemons;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
 * Takes jobs from the queue over one connection, and plays them. Each core takes one job at a time, and sends the report and acknowledges the job
 * in one transaction, so whatever becomes of the worker, the broker either has the report or still has the job.
 */
public final class JobConsumer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobConsumer.class);

    /** A worker rests after a failure, so that it doesn't use up a job's attempts before a sound worker is free. */
    private static final long REST_NANOS = SECONDS.toNanos(1);

    /** A job that waited in a busy core's buffer could not go to an idle core. */
    private static final int NO_BUFFER = 0;

    private static final int ANY_RATE = -1;

    private final String name;
    private final Broker broker;
    private final JobContext context;
    private final Broker.Connection connection;
    private final List<Thread> cores = new ArrayList<>();
    private final CompletableFuture<Void> over = new CompletableFuture<>();

    private volatile long restUntil = System.nanoTime();

    /** Connects and begins to play. */
    public JobConsumer(String name, Broker broker, JobContext context, int coreCount) throws IOException {
        this.name = name;
        this.broker = broker;
        this.context = context;
        connection = broker.connect(opened -> {
            opened.onLoss(() -> over.complete(null));
            LiveRuns live = new LiveRuns(broker, opened.session(false));
            for (int i = 0; i < coreCount; i++) {
                ClientSession session = opened.session(true);
                cores.add(Daemons.named("worker").newThread(() -> work(session, live)));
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

    private void work(ClientSession session, LiveRuns live) {
        try {
            Queues.ensure(session, Queues.JOBS);
            String filter = context.onlyRun().map(Queues::ofRun).orElse(null);
            ClientConsumer jobs = session.createConsumer(Queues.JOBS, filter, NO_BUFFER, ANY_RATE, false);
            ClientProducer reports = session.createProducer();
            session.start();
            for (ClientMessage job = jobs.receive(); job != null; job = jobs.receive()) {
                Optional<Envelope> opened = Envelope.open(job, broker).filter(envelope -> envelope.kind() == Kind.JOB);
                if (opened.isEmpty()) {
                    LOG.warn("A job was not played, because it isn't sealed with this worker's password");
                    giveBack(session, job);
                } else if (live.contains(opened.get().run())) {
                    serve(session, job, opened.get(), reports, live);
                } else {
                    // A shared broker may still hold jobs of a run that has ended.
                    job.acknowledge();
                    session.commit();
                }
                while (restUntil - System.nanoTime() > 0) {
                    NANOSECONDS.sleep(restUntil - System.nanoTime());
                }
            }
        } catch (BadInput refusal) {
            over.completeExceptionally(refusal);
        } catch (ActiveMQException | IOException | InterruptedException | RuntimeException lost) {
            if (!over.isDone()) {
                LOG.warn("Leaving the broker: {}", lost.getMessage());
            }
        } finally {
            over.complete(null);
        }
    }

    private void serve(
            ClientSession session, ClientMessage message, Envelope job, ClientProducer reports, LiveRuns live)
            throws ActiveMQException, InterruptedException {
        BadInput refusal = null;
        JobResult report;
        try {
            List<Setup> setups = context.setups(job.job(), job.json());
            for (Submission submission : Job.submissions(setups)) {
                if (!submission.isCached()) {
                    submission.restore(live.download(job.run(), submission.fingerprint()));
                }
            }
            context.checkSubmissions(job.run(), setups);
            report = play(job.run(), setups);
        } catch (BadInput difference) {
            refusal = new BadInput("this worker is refused: " + difference.getMessage(), difference);
            report = JobResult.trouble(name, "is refused: " + difference.getMessage());
        } catch (ExecutionException | IOException | RulesFailure failure) {
            Throwable cause =
                    failure instanceof ExecutionException && failure.getCause() != null ? failure.getCause() : failure;
            LOG.warn("A job failed: {}", cause.getMessage());
            report = JobResult.trouble(name, "failed: " + cause.getMessage());
        }
        reports.send(
                Queues.reports(job.run()),
                Envelope.of(Kind.RESULT, job.run(), job.job(), report).seal(session, broker));
        if (report.trouble() == null) {
            message.acknowledge();
        }
        session.commit();
        if (refusal != null) {
            throw refusal;
        } else if (report.trouble() != null) {
            giveBack(session, message);
        }
    }

    /** Only a job that is acknowledged and then rolled back has an attempt counted against it. */
    private void giveBack(ClientSession session, ClientMessage job) throws ActiveMQException {
        restUntil = System.nanoTime() + REST_NANOS;
        job.acknowledge();
        session.rollback();
    }

    private JobResult play(String run, List<Setup> setups) throws ExecutionException, InterruptedException {
        long began = System.nanoTime();
        List<PlayedMatch> played = new ArrayList<>();
        while (played.size() < setups.size()) {
            Setup setup = setups.get(played.size());
            CompletableFuture<MatchRecord> match = context.arena(run).play(setup);
            try {
                played.add(PlayedMatch.of(setup.game(), match.get()));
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
