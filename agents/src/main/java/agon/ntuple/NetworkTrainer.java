package agon.ntuple;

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
import java.util.Locale;
import java.util.function.LongUnaryOperator;

/** Trains {@code ntuple} by temporal differences, as the game's {@link NetworkDesign} says. */
@AutoService(Trainer.class)
public final class NetworkTrainer extends AbstractNamed implements Trainer {
    /** The heap that one weight needs, with its share of a checkpoint and of a finished network. */
    private static final long BYTES_PER_WEIGHT = 22;

    private static final Option<Integer> OPTIMISM = Option.integer(
            "optimism", "in a game of points, the value of an unseen position; a higher one explores more", 0, 10_000);
    private static final Option<Double> MEGABYTES = Option.decimal(
                    "megabytes", "the largest size of the network", 0.1, 1000)
            .orElse("16");

    public NetworkTrainer() {
        super("ntuple", "An n-tuple network, for any game with a board but a puzzle.");
    }

    @Override
    public String game() {
        return NetworkDesigns.REGISTERED.get(0).game();
    }

    @Override
    public String agent(Game game) {
        return NetworkDesigns.of(game).agent();
    }

    @Override
    public String measure(Game game) {
        return NetworkDesigns.of(game).measure();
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
        NetworkDesign design = NetworkDesigns.of(game);
        long bytes = BYTES_PER_WEIGHT * design.file().size();
        if (Runtime.getRuntime().maxMemory() < bytes) {
            throw new BadInput(
                    String.format(Locale.ROOT, "training needs %.1f GB of memory: set AGON_OPTS=-Xmx2g", bytes / 1e9));
        }
        Weights weights = design.untrained(game, settings.find(OPTIMISM));
        return new Learning(design, weights, (long) (1e6 * settings.get(MEGABYTES)));
    }

    private record Learning(NetworkDesign design, Weights weights, long mostBytes) implements Learner {
        @Override
        public LongUnaryOperator newPlayer() {
            return design.selfPlay(weights);
        }

        @Override
        public int settingsCode() {
            return Float.floatToIntBits(weights.optimism())
                    ^ design.file().label().hashCode();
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
            design.file().write(weights, file, mostBytes);
        }
    }
}
