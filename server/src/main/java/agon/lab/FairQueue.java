package agon.lab;

import agon.game.RulesFailure;
import agon.http.Refusal;
import agon.http.Response;
import agon.spec.BadInput;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers questions that take seconds of a core, one at a time and in order of arrival. Each asker has one place in the
 * queue, so nobody waits behind more than one question of each other asker. Answers are kept, so a whole class that opens
 * one link costs one answer. Any thread may call it.
 */
final class FairQueue {
    private static final Logger LOG = LoggerFactory.getLogger(FairQueue.class);

    private static final int KEPT_BYTES = 32 << 20;

    /** Only the question at the head of the queue is waited for, so a long queue holds no threads. */
    private static final int PATIENCE_SECONDS = 5;

    /** In the long run an asker gets one part in this many of a core, unless it is an organiser. */
    private static final int PARTS = 3;

    /** How far an asker may run ahead of that rate. It allows 30 seconds of work without a pause. */
    private static final long CREDIT_NANOS = Duration.ofMinutes(1).toNanos();

    /** The body of status 202, which means that the question should be asked again shortly. */
    record Waiting(int ahead) {}

    private final Executor cores;
    private final LongSupplier clock;
    private final Cache<Object, Response> answers = Caffeine.newBuilder()
            .maximumWeight(KEPT_BYTES)
            .<Object, Response>weigher((question, answer) ->
                    answer.body().length + question.toString().length())
            .expireAfterWrite(Duration.ofHours(1))
            .build();

    /** The questions that have no answer yet, oldest first, each with its asker. */
    private final Map<Object, Asker> queue = new LinkedHashMap<>();

    /** For each asker, when its rate will have paid for the work that it has had. */
    private final Map<Asker, Long> paidAt = new HashMap<>();

    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);

    /** @param clock in nanoseconds */
    FairQueue(Executor cores, LongSupplier clock) {
        this.cores = cores;
        this.clock = clock;
    }

    /** The answer as JSON, or else {@link Waiting}. Equal questions must be due the same answer, whoever asks. */
    Response ask(Asker asker, Object question, Supplier<Object> work) {
        enqueue(asker, question, work).ifPresent(FairQueue::awaitBriefly);
        synchronized (this) {
            Response answer = answers.getIfPresent(question);
            int ahead = (int) queue.keySet().stream()
                    .takeWhile(other -> !other.equals(question))
                    .count();
            return answer != null ? answer : Response.json(new Waiting(ahead)).status(202);
        }
    }

    /** Returns the end of the work, if it begins at once. */
    private synchronized Optional<CompletableFuture<Void>> enqueue(
            Asker asker, Object question, Supplier<Object> work) {
        boolean isKnown = queue.containsKey(question) || answers.getIfPresent(question) != null;
        if (isKnown || queue.containsValue(asker) || owed(asker) > CREDIT_NANOS) {
            return Optional.empty();
        }
        queue.put(question, asker);
        last = last.thenRunAsync(() -> answer(asker, question, work), cores).exceptionally(failure -> {
            LOG.error("The work for {} failed", question, failure);
            finish(question, Response.error(500, "the server failed, and its log says why"));
            return null;
        });
        return queue.size() == 1 ? Optional.of(last) : Optional.empty();
    }

    private void answer(Asker asker, Object question, Supplier<Object> work) {
        long began = clock.getAsLong();
        Response answer;
        try {
            answer = Response.json(work.get());
        } catch (BadInput mistake) {
            answer = Response.error(400, String.valueOf(mistake.getMessage()));
        } catch (Refusal refusal) {
            answer = refusal.response();
        } catch (RulesFailure broken) {
            // Its message shows the rules' source, so only the log gets it.
            LoggerFactory.getLogger(FairQueue.class).error("A search failed", broken);
            answer = Response.error(500, "the game's rules failed, and the server's log says why");
        }
        charge(asker, began);
        finish(question, answer);
    }

    private synchronized void finish(Object question, Response answer) {
        answers.put(question, answer);
        queue.remove(question);
    }

    private synchronized void charge(Asker asker, long began) {
        if (!asker.isOrganiser()) {
            long from = Math.max(paidAt.getOrDefault(asker, began), began);
            paidAt.put(asker, from + PARTS * (clock.getAsLong() - began));
        }
    }

    private long owed(Asker asker) {
        long now = clock.getAsLong();
        return paidAt.getOrDefault(asker, now) - now;
    }

    private static void awaitBriefly(CompletableFuture<Void> end) {
        end.copy().completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }
}
