package agon.worker;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.queue.Broker;
import agon.spec.BadInput;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays for whichever coordinator is at a broker, and waits while there is none. */
public final class Worker {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    /** A run doesn't wait for its workers, so a waiting worker tries to connect at least this often. */
    private static final long LONGEST_WAIT_MILLIS = 1000;

    private final String name;
    private final Broker broker;
    private final JobResolver resolver;
    private final int cores;
    private final CompletableFuture<Void> stopping = new CompletableFuture<>();

    public Worker(String name, Broker broker, JobResolver resolver, int cores) {
        this.name = name;
        this.broker = broker;
        this.resolver = resolver;
        this.cores = cores;
    }

    /** Returns once it is stopped, and throws {@link BadInput} if it is refused. */
    public void run() {
        String lastTrouble = "";
        while (!stopping.isDone()) {
            try (ArenaPerRun context = new ArenaPerRun(resolver, cores);
                    JobConsumer consumer = new JobConsumer(name, broker, context, cores)) {
                LOG.info("Playing for {} on {} {}", broker, cores, cores == 1 ? "core" : "cores");
                lastTrouble = "";
                CompletableFuture.anyOf(stopping, consumer.over()).join();
            } catch (CompletionException refused) {
                throw refused.getCause() instanceof BadInput reason ? reason : refused;
            } catch (IOException away) {
                String trouble = String.valueOf(away.getMessage());
                if (!trouble.equals(lastTrouble)) {
                    LOG.info("Waiting: {}", trouble);
                }
                lastTrouble = trouble;
            }
            long wait = ThreadLocalRandom.current().nextLong(LONGEST_WAIT_MILLIS / 2, LONGEST_WAIT_MILLIS);
            stopping.copy().completeOnTimeout(null, wait, MILLISECONDS).join();
        }
    }

    public void stop() {
        stopping.complete(null);
    }
}
