package agon.lobby;

import agon.access.Identity;
import agon.clock.Timekeeper;
import agon.thread.Daemons;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides who plays next. All such deciding happens on one thread, so it needs no locks and no two matches can claim one
 * vacancy. Bots need that thread to connect, so it never prepares a fixture or waits to write. A mistake in serving one bot
 * or tournament is logged, and the others go on.
 */
public final class Lobby implements Executor {
    private static final Logger LOG = LoggerFactory.getLogger(Lobby.class);
    private static final int TICK_MILLIS = 50;

    private final LiveMatches liveMatches;
    private final Consumer<Error> onError;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Daemons.named("lobby"), new ThreadPoolExecutor.DiscardPolicy());
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Daemons.named("lobby-writes"));
    private final Map<String, Bot> bots = new ConcurrentHashMap<>();
    private final List<Matchmaker> matchmakers = new CopyOnWriteArrayList<>();
    private final Queue<Bot> awake = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean isPassDue = new AtomicBoolean();

    /** {@code onError} hears of what no task can recover from, such as a full heap. */
    public Lobby(LiveMatches liveMatches, Consumer<Error> onError) {
        this.liveMatches = liveMatches;
        this.onError = onError;
        var unused = thread.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    public LiveMatches liveMatches() {
        return liveMatches;
    }

    /** The bots that are connected. */
    public List<Bot> bots() {
        return bots.values().stream().filter(Bot::isPresent).toList();
    }

    /** The connected bot with this {@link Bot#key}. */
    public @Nullable Bot find(String key) {
        Bot bot = bots.get(key);
        return bot != null && bot.isPresent() ? bot : null;
    }

    /** Runs a task on the lobby's thread, unless the lobby has closed. */
    @Override
    public void execute(Runnable task) {
        thread.execute(() -> guard(task));
    }

    /** Writes to the store on another thread, in order, since a write can wait a minute for another process's. */
    public void write(Runnable write) {
        writer.execute(() -> guard(write));
    }

    /** The same, with a result that is then handled on the lobby's thread. */
    public <T> void write(Supplier<T> write, Consumer<T> then) {
        write(() -> {
            T result = write.get();
            execute(() -> then.accept(result));
        });
    }

    public void add(Matchmaker matchmaker) {
        execute(() -> {
            matchmakers.add(matchmaker);
            bots().forEach(bot -> guard(() -> matchmaker.arrived(bot)));
        });
    }

    public void remove(Matchmaker matchmaker) {
        execute(() -> {
            matchmakers.remove(matchmaker);
            bots.values().forEach(this::wake);
        });
    }

    /** Asks the lobby to offer the bot matches soon. Any thread may call it. */
    public void wake(Bot bot) {
        if (bot.isAwake.compareAndSet(false, true)) {
            awake.add(bot);
            if (isPassDue.compareAndSet(false, true)) {
                execute(this::pass);
            }
        }
    }

    /** Once this returns, no more matches start, and all that it had to write is stored. */
    public void close() {
        if (!thread.isShutdown()) {
            CompletableFuture.runAsync(thread::shutdownNow, thread).join();
            CompletableFuture.runAsync(writer::shutdown, writer).join();
        }
    }

    /** Every bot by its key, including people in browsers and bots that are away in the middle of a match. */
    Map<String, Bot> everyone() {
        return bots;
    }

    Bot newBot(Identity identity) {
        Bot bot = new Bot(this, identity, liveMatches.newShare());
        bots.put(identity.key(), bot);
        return bot;
    }

    void arrived(Bot bot) {
        if (bot.isPresent()) {
            matchmakers.forEach(matchmaker -> guard(() -> matchmaker.arrived(bot)));
        }
        wake(bot);
    }

    /** Serves only as many as are waiting now, so that quick bots can't keep the thread from its other tasks. */
    private void pass() {
        isPassDue.set(false);
        for (int left = awake.size(); left > 0; left--) {
            Bot bot = awake.remove();
            bot.isAwake.set(false);
            guard(() -> serve(bot));
        }
        matchmakers.forEach(matchmaker -> guard(matchmaker::settle));
    }

    private void serve(Bot bot) {
        if (bot.conversation().isOver()) {
            bots.remove(bot.key(), bot);
            return;
        }
        bot.isBooked = false;
        for (Matchmaker matchmaker : matchmakers) {
            bot.isBooked |= bot.isPresent() && matchmaker.offer(bot);
        }
        if (!bot.isBooked) {
            bot.pursueSeeks();
        }
    }

    private void tick() {
        long now = Timekeeper.system().now();
        matchmakers.forEach(matchmaker -> guard(() -> matchmaker.tick(now)));
    }

    private void guard(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException mistake) {
            LOG.error("A task of the lobby failed", mistake);
        } catch (Error fatal) {
            onError.accept(fatal);
        }
    }
}
