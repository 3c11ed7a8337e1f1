package agon.isolation.odds;

import agon.agent.CodedHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.isolation.Isolation;
import agon.isolation.SquareCounter;
import agon.spec.InputFiles;
import agon.spec.PastedText;
import agon.spec.Settings;
import agon.train.Trainer;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;

/** Offers {@code odds} in the games that a {@link SquareCounter} suits. */
@AutoService(Heuristics.class)
public final class OddsHeuristic implements Heuristics {
    /** Several times the size of any network's file. */
    private static final int MOST_KILOBYTES = 16;

    private static final Heuristic HEURISTIC = new CodedHeuristic(
            "odds",
            "The log-odds of winning, by a small neural network that learned from self-play.",
            List.of(Trainer.WEIGHTS),
            OddsHeuristic::prepare);

    /** In a class of its own, so that it is read only when it is used. */
    private static final class Bundled {
        static final OddsNetwork NETWORK = InputFiles.bundled(OddsHeuristic.class, "queens.txt", OddsHeuristic::parse)
                .orElseThrow();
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
        return SquareCounter.suits(game) ? List.of(HEURISTIC) : List.of();
    }

    private static Supplier<Evaluator> prepare(Game game, Settings settings) {
        OddsNetwork network = settings.find(Trainer.WEIGHTS)
                .map(file -> InputFiles.read(file, OddsHeuristic::parse))
                .orElseGet(() -> Bundled.NETWORK);
        return () -> new Odds(new SquareCounter((Isolation) game), network);
    }

    private static OddsNetwork parse(InputStream in) throws IOException {
        return new OddsNetwork(PastedText.read(in, MOST_KILOBYTES)
                .lines()
                .filter(PastedText::isData)
                .toList());
    }
}
