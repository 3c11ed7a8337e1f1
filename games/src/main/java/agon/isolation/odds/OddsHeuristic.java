package agon.isolation.odds;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.isolation.Isolation;
import agon.isolation.SquareCounter;
import agon.spec.InputFiles;
import agon.spec.Option;
import agon.spec.Settings;
import agon.train.Trainer;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Offers {@code odds} in the games that a {@link SquareCounter} suits. */
@AutoService(Heuristics.class)
public final class OddsHeuristic implements Heuristics, Heuristic {
    /** Several times the size of any network's file. */
    private static final int MOST_BYTES = 16_384;

    /** In a class of its own, so that it is read only when it is used. */
    private static final class Bundled {
        static final OddsNetwork NETWORK = read("queens.txt");

        private static OddsNetwork read(String name) {
            try (InputStream in = Objects.requireNonNull(OddsHeuristic.class.getResourceAsStream(name))) {
                return parse(in);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
    }

    private record Odds(SquareCounter counter, OddsNetwork network) implements Evaluator {
        @Override
        public double value(State state, int seat) {
            double forMover = network.logOdds(counter.take(state));
            return state.seat() == seat ? forMover : -forMover;
        }
    }

    @Override
    public List<Heuristic> of(Game game) {
        return SquareCounter.suits(game) ? List.of(this) : List.of();
    }

    @Override
    public String name() {
        return "odds";
    }

    @Override
    public String summary() {
        return "The log-odds of winning, by a small neural network that learned from self-play.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(Trainer.WEIGHTS);
    }

    @Override
    public Supplier<Evaluator> prepare(Game game, Settings settings) {
        OddsNetwork network =
                settings.find(Trainer.WEIGHTS).map(OddsHeuristic::fromFile).orElseGet(() -> Bundled.NETWORK);
        return () -> new Odds(new SquareCounter((Isolation) game), network);
    }

    private static OddsNetwork fromFile(Path file) {
        return InputFiles.read(file, OddsHeuristic::parse);
    }

    private static OddsNetwork parse(InputStream in) throws IOException {
        return new OddsNetwork(
                new String(in.readNBytes(MOST_BYTES), UTF_8).lines().toList());
    }
}
