package agon.isolation.odds;

import agon.agent.Catalog;
import agon.game.Game;
import agon.isolation.SquareCounter;
import agon.isolation.odds.OddsSamples.Sample;
import agon.spec.AbstractNamed;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.train.Learner;
import agon.train.Trainer;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Trains the next generation of {@code odds}: the present one plays itself, and a new one is fitted to its matches. */
@AutoService(Trainer.class)
public final class OddsTrainer extends AbstractNamed implements Trainer {
    /** About 100 MB. Beyond that, the oldest positions are dropped. */
    private static final int MOST_SAMPLES = 1_000_000;

    private static final Option<Path> TEACHER =
            Option.path("teacher", "weights to play the matches with, in place of the bundled ones");

    public OddsTrainer() {
        super("odds", "A small neural network for Isolation with two queens.");
    }

    @Override
    public String game() {
        return "isolation";
    }

    @Override
    public String agent(Game game) {
        return "id:eval=odds";
    }

    @Override
    public String measure(Game game) {
        return "Positions a game";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TEACHER);
    }

    @Override
    public Learner start(Game game, Settings settings, Catalog catalog) {
        Spec bundled = Spec.parse(agent(game));
        Spec teacher = settings.find(TEACHER)
                .map(file -> bundled.with(WEIGHTS.key(), file.toString()))
                .orElse(bundled);
        return new Learning(game, teacher, catalog, new ArrayDeque<>());
    }

    private record Learning(Game game, Spec teacher, Catalog catalog, Deque<Sample> samples) implements Learner {
        @Override
        public LongUnaryOperator newPlayer() {
            OddsSamples source = new OddsSamples(game, teacher, catalog);
            return seed -> add(source.playMatch(seed));
        }

        private synchronized int add(List<Sample> more) {
            samples.addAll(more);
            while (samples.size() > MOST_SAMPLES) {
                samples.removeFirst();
            }
            return more.size();
        }

        @Override
        public int settingsCode() {
            return (game.spec() + " " + teacher).hashCode();
        }

        @Override
        public byte[] save(int reserved) {
            ByteBuffer out = ByteBuffer.allocate(reserved + samples.size() * (SquareCounter.COUNTS + Double.BYTES))
                    .position(reserved);
            for (Sample sample : samples) {
                Arrays.stream(sample.counts()).forEach(count -> out.put((byte) count));
                out.putDouble(sample.chance());
            }
            return out.array();
        }

        @Override
        public void restore(ByteBuffer saved) {
            while (saved.hasRemaining()) {
                int[] counts = new int[SquareCounter.COUNTS];
                Arrays.setAll(counts, index -> saved.get());
                samples.add(new Sample(counts, saved.getDouble()));
            }
        }

        @Override
        public void write(Path file) throws IOException {
            if (samples.isEmpty()) {
                throw new BadInput("the matches gave no positions to learn from: play more, or on a larger board");
            }
            Files.write(file, OddsFit.fit(List.copyOf(samples)));
        }
    }
}
