package agon.twenty48.ntuple;

import agon.game.Hashes;
import agon.spec.BadInput;
import agon.thread.Daemons;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A run of training that can be stopped and taken up again. Each game has a seed of its own, so on one thread the same
 * number of games gives the same network, however often the run was interrupted.
 */
public final class Training {
    /** The heap that the weights, a checkpoint and a finished network need together. */
    private static final long HEAP_BYTES = 1_500_000_000;

    private static final FileFormat CHECKPOINT = new FileFormat("training checkpoint", 2);
    private static final long STRETCH_NANOS = 1_000_000_000;
    private static final int FIRST_POINT = 100;

    /** Totals since training began. */
    public record Totals(long games, long nanos, long score) {
        private static final int BYTES = 3 * Long.BYTES;
    }

    /** A point of the learning curve. {@code meanScore} is of the games since the point before. */
    public record Point(long games, double seconds, long meanScore) {}

    /** Training ends at {@code games} or {@code time} in all, whichever comes first. */
    public record Plan(long games, Duration time, int threads, Duration checkpointEvery) {}

    private final Path checkpoint;
    private final long seed;
    private final Weights weights;
    private final List<Totals> history = new ArrayList<>();
    private Totals now = new Totals(0, 0, 0);
    private volatile boolean isStopped;

    /** Goes on from the checkpoint if there is one. */
    public static Training open(Path checkpoint, long seed, float optimism) {
        if (Runtime.getRuntime().maxMemory() < HEAP_BYTES) {
            throw new BadInput("training needs 1.5 GB of memory: set JAVA_TOOL_OPTIONS=-Xmx2g");
        }
        Training training = new Training(checkpoint, seed, new Weights(optimism));
        return Files.exists(checkpoint) ? CHECKPOINT.read(checkpoint, training::restore) : training;
    }

    private Training(Path checkpoint, long seed, Weights weights) {
        this.checkpoint = checkpoint;
        this.seed = seed;
        this.weights = weights;
    }

    /** Calls {@code observer} about once a second. */
    public void run(Plan plan, Consumer<Training> observer) throws IOException {
        Totals saved = now;
        while (!isStopped && now.games < plan.games && now.nanos < plan.time.toNanos()) {
            long nextPoint = history.isEmpty() ? FIRST_POINT : history.get(history.size() - 1).games * 3 / 2;
            long nanos = Math.min(STRETCH_NANOS, plan.time.toNanos() - now.nanos);
            playStretch(Math.min(nextPoint, plan.games), nanos, plan.threads);
            if (now.games == nextPoint) {
                history.add(now);
            }
            if (now.nanos - saved.nanos >= plan.checkpointEvery.toNanos()) {
                saved = save();
            }
            observer.accept(this);
        }
        if (!now.equals(saved)) {
            save();
        }
    }

    /** Has {@link #run} save its work and return, within about a second. Any thread may call it. */
    public void stop() {
        isStopped = true;
    }

    public boolean isStopped() {
        return isStopped;
    }

    public Totals totals() {
        return now;
    }

    public List<Point> curve() {
        List<Point> curve = new ArrayList<>();
        Totals before = new Totals(0, 0, 0);
        for (Totals after : historyAndNow()) {
            if (after.games > before.games) {
                long mean = (after.score - before.score) / (after.games - before.games);
                curve.add(new Point(after.games, TimeUnit.NANOSECONDS.toMillis(after.nanos) / 1e3, mean));
            }
            before = after;
        }
        return curve;
    }

    /** Writes the network for playing, without its least visited weights if they don't all fit. */
    public void writeNetwork(Path file, long mostBytes) throws IOException {
        NetworkFile.write(weights, file, mostBytes);
    }

    private void playStretch(long lastGame, long nanos, int threads) {
        long started = System.nanoTime();
        AtomicLong nextGame = new AtomicLong(now.games);
        List<CompletableFuture<Long>> shares = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> playShare(nextGame, lastGame, started + nanos), work -> Daemons.start("train", work)))
                .limit(threads)
                .toList();
        long score = shares.stream().mapToLong(CompletableFuture::join).sum();
        now = new Totals(
                Math.min(nextGame.get(), lastGame), now.nanos + System.nanoTime() - started, now.score + score);
    }

    private long playShare(AtomicLong nextGame, long lastGame, long deadline) {
        SelfPlay player = new SelfPlay(weights);
        long score = 0;
        for (long game = nextGame.getAndIncrement(); game < lastGame; game = nextGame.getAndIncrement()) {
            score += player.learnFromGame(Hashes.combine(seed, game));
            if (System.nanoTime() - deadline >= 0) {
                break;
            }
        }
        return score;
    }

    private List<Totals> historyAndNow() {
        return Stream.concat(history.stream(), Stream.of(now)).toList();
    }

    private Totals save() throws IOException {
        List<Totals> totals = historyAndNow();
        int[] visited = weights.visited();
        ByteBuffer out = ByteBuffer.allocate(Long.BYTES
                + Float.BYTES
                + Integer.BYTES
                + totals.size() * Totals.BYTES
                + visited.length * Weights.SAVED_BYTES);
        out.putLong(seed).putFloat(weights.optimism()).putInt(totals.size());
        totals.forEach(each -> out.putLong(each.games).putLong(each.nanos).putLong(each.score));
        for (int index : visited) {
            weights.save(index, out);
        }
        CHECKPOINT.write(checkpoint, out.array());
        return now;
    }

    private Training restore(ByteBuffer in) {
        long savedSeed = in.getLong();
        float savedOptimism = in.getFloat();
        if (savedSeed != seed || savedOptimism != weights.optimism()) {
            throw new BadInput("this run began with --seed " + savedSeed + " --optimism " + Math.round(savedOptimism)
                    + ". Give the same, or delete the checkpoint to start afresh");
        }
        for (int left = in.getInt(); left > 0; left--) {
            history.add(new Totals(in.getLong(), in.getLong(), in.getLong()));
        }
        now = history.remove(history.size() - 1);
        while (in.hasRemaining()) {
            weights.restore(in);
        }
        return this;
    }
}
