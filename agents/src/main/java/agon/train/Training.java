package agon.train;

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
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/**
 * A run of training that can be stopped and taken up again. Each game has a seed of its own, so on one thread the same
 * number of games gives the same weights, however often the run was interrupted.
 */
public final class Training {
    private static final FileFormat CHECKPOINT = new FileFormat("training checkpoint", 2);
    private static final long BATCH_NANOS = 1_000_000_000;
    private static final int FIRST_POINT = 100;

    /** Totals since training began. */
    public record Totals(long games, long nanos, long score) {
        private static final int BYTES = 3 * Long.BYTES;
    }

    /** A point of the learning curve. {@code meanScore} is of the games since the point before. */
    public record CurvePoint(long games, double seconds, long meanScore) {}

    /** Training ends at {@code games} or {@code time} in all, whichever comes first. */
    public record Plan(long games, Duration time, int threads, Duration checkpointEvery) {}

    private final Path checkpoint;
    private final long seed;
    private final Learner learner;
    private final List<Totals> history = new ArrayList<>();
    private Totals now = new Totals(0, 0, 0);
    private volatile boolean isStopped;

    /** Goes on from the checkpoint if there is one. */
    public static Training open(Path checkpoint, long seed, Learner learner) {
        Training training = new Training(checkpoint, seed, learner);
        return Files.exists(checkpoint) ? CHECKPOINT.read(checkpoint, training::restore) : training;
    }

    private Training(Path checkpoint, long seed, Learner learner) {
        this.checkpoint = checkpoint;
        this.seed = seed;
        this.learner = learner;
    }

    /** Calls {@code observer} about once a second. */
    public void run(Plan plan, Consumer<Training> observer) throws IOException {
        List<LongUnaryOperator> players =
                Stream.generate(learner::newPlayer).limit(plan.threads).toList();
        Totals saved = now;
        while (!isStopped && now.games < plan.games && now.nanos < plan.time.toNanos()) {
            long nextPoint = history.isEmpty() ? FIRST_POINT : history.get(history.size() - 1).games * 3 / 2;
            long nanos = Math.min(BATCH_NANOS, plan.time.toNanos() - now.nanos);
            playBatch(Math.min(nextPoint, plan.games), nanos, players);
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

    public List<CurvePoint> curve() {
        List<CurvePoint> curve = new ArrayList<>();
        Totals before = new Totals(0, 0, 0);
        for (Totals after : historyAndNow()) {
            if (after.games > before.games) {
                long mean = (after.score - before.score) / (after.games - before.games);
                curve.add(new CurvePoint(after.games, TimeUnit.NANOSECONDS.toMillis(after.nanos) / 1e3, mean));
            }
            before = after;
        }
        return curve;
    }

    private void playBatch(long lastGame, long nanos, List<LongUnaryOperator> players) {
        long started = System.nanoTime();
        AtomicLong nextGame = new AtomicLong(now.games);
        List<CompletableFuture<Long>> scores = players.stream()
                .map(player -> CompletableFuture.supplyAsync(
                        () -> playGames(player, nextGame, lastGame, started + nanos),
                        work -> Daemons.start("train", work)))
                .toList();
        long score = scores.stream().mapToLong(CompletableFuture::join).sum();
        now = new Totals(
                Math.min(nextGame.get(), lastGame), now.nanos + System.nanoTime() - started, now.score + score);
    }

    private long playGames(LongUnaryOperator player, AtomicLong nextGame, long lastGame, long deadline) {
        long score = 0;
        for (long game = nextGame.getAndIncrement(); game < lastGame; game = nextGame.getAndIncrement()) {
            score += player.applyAsLong(Hashes.combine(seed, game));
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
        ByteBuffer out = ByteBuffer.wrap(learner.save(Long.BYTES + 2 * Integer.BYTES + totals.size() * Totals.BYTES));
        out.putLong(seed).putInt(learner.settingsCode()).putInt(totals.size());
        totals.forEach(each -> out.putLong(each.games).putLong(each.nanos).putLong(each.score));
        CHECKPOINT.write(checkpoint, out.array());
        return now;
    }

    private Training restore(ByteBuffer in) {
        long savedSeed = in.getLong();
        if (savedSeed != seed || in.getInt() != learner.settingsCode()) {
            String difference = savedSeed != seed ? "--seed " + savedSeed : "another heuristic, game or option";
            throw new BadInput(
                    "this run began with " + difference + ". Give the same, or delete the checkpoint to start afresh");
        }
        for (int left = in.getInt(); left > 0; left--) {
            history.add(new Totals(in.getLong(), in.getLong(), in.getLong()));
        }
        now = history.remove(history.size() - 1);
        learner.restore(in);
        return this;
    }
}
