package toll;

import agon.agent.Catalog;
import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Game;
import agon.spec.Option;
import agon.spec.Settings;
import agon.train.Learner;
import agon.train.Trainer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;

/** A heuristic whose trainer only adds a step for each game, so that a test knows what it must write. */
public final class Counting implements Heuristics, Trainer {
    private static final Option<Integer> STEP = Option.integer("step", "what a game adds", 1, 9).orElse("1");

    @Override
    public List<Heuristic> of(Game game) {
        return game.spec().name().equals(game()) ? List.of(new FormulaHeuristic(name(), "points", summary())) : List.of();
    }

    @Override
    public String name() {
        return "counting";
    }

    @Override
    public String summary() {
        return "Counts.";
    }

    @Override
    public String game() {
        return "toll4";
    }

    @Override
    public String agent(Game game) {
        return "greedy:eval=counting";
    }

    @Override
    public String measure(Game game) {
        return "Count";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(STEP);
    }

    @Override
    public Learner start(Game game, Settings settings, Catalog catalog) {
        return new Count(settings.get(STEP), new AtomicLong());
    }

    private record Count(int settingsCode, AtomicLong sum) implements Learner {
        @Override
        public LongUnaryOperator newPlayer() {
            return seed -> sum.addAndGet(settingsCode);
        }

        @Override
        public byte[] save(int reserved) {
            return ByteBuffer.allocate(reserved + Long.BYTES).putLong(reserved, sum.get()).array();
        }

        @Override
        public void restore(ByteBuffer saved) {
            sum.set(saved.getLong());
        }

        @Override
        public void write(Path file) throws IOException {
            Files.writeString(file, sum.toString());
        }
    }
}
