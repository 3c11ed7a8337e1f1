package agon.twenty48.ntuple;

import agon.agent.Catalog;
import agon.game.Game;
import agon.spec.AbstractNamed;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.train.Learner;
import agon.train.Trainer;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Trains {@code ntuple} by temporal differences. {@link SelfPlay} has the method. */
@AutoService(Trainer.class)
public final class NetworkTrainer extends AbstractNamed implements Trainer {
    /** The heap that the weights, a checkpoint and a finished network need together. */
    private static final long HEAP_BYTES = 1_500_000_000;

    private static final Option<Integer> OPTIMISM = Option.integer(
                    "optimism", "how many slides an unseen board is thought to last, which makes it explore", 0, 10_000)
            .orElse("900");
    private static final Option<Double> MEGABYTES = Option.decimal(
                    "megabytes", "the largest size of the network", 0.1, 1000)
            .orElse("16");

    public NetworkTrainer() {
        super("ntuple", "An n-tuple network for 2048.");
    }

    @Override
    public String game() {
        return "2048";
    }

    @Override
    public String agent() {
        return "expectimax:eval=ntuple,depth=2";
    }

    @Override
    public String measure() {
        return "Mean score";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(OPTIMISM, MEGABYTES);
    }

    @Override
    public boolean isDefault() {
        return true;
    }

    @Override
    public Learner start(Game game, Settings settings, Catalog catalog) {
        if (game.hasAdversary()) {
            throw new BadInput("ntuple learns from random tiles, and can't be trained against an adversary");
        }
        if (Runtime.getRuntime().maxMemory() < HEAP_BYTES) {
            throw new BadInput("training needs 1.5 GB of memory: set JAVA_TOOL_OPTIONS=-Xmx2g");
        }
        return new Learning(new Weights(settings.get(OPTIMISM)), (long) (1e6 * settings.get(MEGABYTES)));
    }

    private record Learning(Weights weights, long mostBytes) implements Learner {
        @Override
        public LongUnaryOperator newPlayer() {
            return new SelfPlay(weights)::learnFromGame;
        }

        @Override
        public int settingsCode() {
            return Float.floatToIntBits(weights.optimism());
        }

        @Override
        public byte[] save(int reserved) {
            int[] visited = weights.visited();
            ByteBuffer out = ByteBuffer.allocate(reserved + visited.length * Weights.SAVED_BYTES)
                    .position(reserved);
            for (int index : visited) {
                weights.save(index, out);
            }
            return out.array();
        }

        @Override
        public void restore(ByteBuffer saved) {
            while (saved.hasRemaining()) {
                weights.restore(saved);
            }
        }

        @Override
        public void write(Path file) throws IOException {
            NetworkFile.write(weights, file, mostBytes);
        }
    }
}
