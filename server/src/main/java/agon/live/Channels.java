package agon.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.http.Feed;
import agon.json.Json;
import agon.thread.Daemons;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Pushes data to spectators when it changes. Nothing that plays a match calls this: one thread looks at each watched
 * topic in turn and writes its JSON once, however many watch it. Every message is whole, so a spectator that is behind
 * simply misses some.
 */
public final class Channels implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Channels.class);

    /** After a round the thread rests this many times as long, which keeps spectators to a quarter of one core. */
    private static final int REST = 3;

    /** It also rests for what it sent, since writing that takes CPU time too. This is 50 MB a second. */
    private static final int REST_NANOS_PER_BYTE = 20;

    /** An empty message this often lets a page tell a quiet server from a lost one. */
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final byte[] NOTHING = {};

    private final Map<String, Topic> topics = new ConcurrentHashMap<>();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("spectators"));
    private final long periodNanos;

    /** @param period the least time between two looks at a topic */
    public Channels(Duration period) {
        periodNanos = period.toNanos();
        thread.execute(this::round);
    }

    /** Spectators with the same key share the source of the first. A source may return its last object again. */
    public void subscribe(String key, Supplier<?> source, Feed feed) {
        topics.compute(key, (same, known) -> {
            Topic topic = known != null ? known : new Topic(source);
            topic.sent.put(feed, new AtomicReference<>(NOTHING));
            return topic;
        });
        var unused = feed.closed()
                .thenRun(() -> topics.computeIfPresent(key, (same, topic) -> {
                    topic.sent.remove(feed);
                    return topic.sent.isEmpty() ? null : topic;
                }));
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void round() {
        long began = System.nanoTime();
        long bytes = topics.values().stream().mapToLong(Topic::push).sum();
        long rest = Math.max(periodNanos, REST * (System.nanoTime() - began) + REST_NANOS_PER_BYTE * bytes);
        // However long the round took, the next must come before pages give the server up.
        var unused = thread.schedule(this::round, Math.min(rest, HEARTBEAT_NANOS), TimeUnit.NANOSECONDS);
    }

    private static final class Topic {
        /** The message that each spectator was last sent. */
        private final Map<Feed, AtomicReference<byte[]>> sent = new ConcurrentHashMap<>();

        private final Supplier<?> source;
        private @Nullable Object data;
        private byte[] message = NOTHING;
        private long beatAt = System.nanoTime();

        Topic(Supplier<?> source) {
            this.source = source;
        }

        /** Returns the number of bytes sent. */
        long push() {
            try {
                refresh();
            } catch (RuntimeException unavailable) {
                // Its pages will ask for it by HTTP, and be told why.
                LOG.debug("A topic is no longer available", unavailable);
                sent.keySet().forEach(Feed::close);
                return 0;
            }
            boolean isBeatDue = System.nanoTime() - beatAt > HEARTBEAT_NANOS;
            beatAt = isBeatDue ? System.nanoTime() : beatAt;
            long bytes = 0;
            for (Map.Entry<Feed, AtomicReference<byte[]>> spectator : sent.entrySet()) {
                Feed feed = spectator.getKey();
                byte[] news = spectator.getValue().get() == message ? NOTHING : message;
                if ((news.length > 0 || isBeatDue) && !feed.isBehind()) {
                    feed.send(news);
                    spectator.getValue().set(message);
                    bytes += news.length;
                }
            }
            return bytes;
        }

        private void refresh() {
            Object latest = source.get();
            if (latest != data) {
                data = latest;
                byte[] json = Json.write(latest).getBytes(UTF_8);
                message = Arrays.equals(json, message) ? message : json;
            }
        }
    }
}
