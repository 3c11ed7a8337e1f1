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
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides who plays next. All such deciding happens on one thread, so it needs no locks and no two matches can claim
 * one vacancy. Moves never come here: if that thread waits a moment for the disk, only the start of a match is late.
 */
public final class Lobby implements Executor {
    private static final int TICK_MILLIS = 50;

    private final Floor floor;
    private final Consumer<Throwable> onFailure;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Daemons.named("lobby"), new ThreadPoolExecutor.DiscardPolicy());
    private final Map<String, Bot> bots = new ConcurrentHashMap<>();
    private final List<Matchmaker> matchmakers = new CopyOnWriteArrayList<>();
    private final Queue<Bot> awake = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean isPassDue = new AtomicBoolean();

    /** {@code onFailure} hears of anything that a task throws, such as a store that can't be written. */
    public Lobby(Floor floor, Consumer<Throwable> onFailure) {
        this.floor = floor;
        this.onFailure = onFailure;
        var unused =
                thread.scheduleWithFixedDelay(guarded(this::tick), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    public Floor floor() {
        return floor;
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
        thread.execute(guarded(task));
    }

    public void add(Matchmaker matchmaker) {
        execute(() -> {
            matchmakers.add(matchmaker);
            bots().forEach(matchmaker::arrived);
        });
    }

    public void remove(Matchmaker matchmaker) {
        execute(() -> {
            matchmakers.remove(matchmaker);
            bots.values().forEach(this::wake);
        });
    }

    /** Has the bot offered matches soon. Any thread may call it. */
    public void wake(Bot bot) {
        if (bot.isAwake.compareAndSet(false, true)) {
            awake.add(bot);
            if (isPassDue.compareAndSet(false, true)) {
                execute(this::pass);
            }
        }
    }

    /** Once this returns, no more matches start. */
    public void close() {
        if (!thread.isShutdown()) {
            CompletableFuture.runAsync(thread::shutdownNow, thread).join();
        }
    }

    /** With those that are away, and persons. */
    Map<String, Bot> everyone() {
        return bots;
    }

    Bot newBot(Identity identity) {
        Bot bot = new Bot(this, identity, floor.newShare());
        bots.put(identity.key(), bot);
        return bot;
    }

    void arrived(Bot bot) {
        if (bot.isPresent()) {
            matchmakers.forEach(matchmaker -> matchmaker.arrived(bot));
        }
        wake(bot);
    }

    /** Serves only as many as are waiting now, so that quick bots can't keep the thread from its other tasks. */
    private void pass() {
        isPassDue.set(false);
        for (int left = awake.size(); left > 0; left--) {
            Bot bot = awake.remove();
            bot.isAwake.set(false);
            serve(bot);
        }
        matchmakers.forEach(Matchmaker::settle);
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
            bot.pursueWishes();
        }
    }

    private void tick() {
        long now = Timekeeper.system().now();
        matchmakers.forEach(matchmaker -> matchmaker.tick(now));
    }

    private Runnable guarded(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error failure) {
                onFailure.accept(failure);
            }
        };
    }
}
