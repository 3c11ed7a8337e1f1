package agon.ntuple;

import agon.game.Evaluator;
import agon.game.Game;
import agon.search.DeepeningSearch;
import agon.spec.BadInput;
import agon.train.FileFormat;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** A network for any game, which knows the game only by its rules and the board in its view. */
record BoardDesign(Game rules) implements NetworkDesign {
    static final FileFormat FORMAT = new FileFormat("board network", 1);

    @Override
    public String game() {
        return rules.spec().withoutPaths().name();
    }

    @Override
    public NetworkFile file() {
        return new NetworkFile(
                FORMAT, BoardInputs.WEIGHTS, rules.spec().withoutPaths().toString());
    }

    @Override
    public String agent() {
        return DeepeningSearch.of(rules).orElse("minimax") + ":eval=ntuple";
    }

    @Override
    public String measure() {
        return OutputUnit.of(rules).hasPoints() ? "Mean score" : "Forecast error, %";
    }

    @Override
    public Weights untrained(Game game, Optional<Integer> optimism) {
        if (optimism.isPresent() && !OutputUnit.of(rules).hasPoints()) {
            throw new BadInput("--optimism is only for a game of points");
        }
        // A board that can't be learned from is refused here, before any training.
        new BoardInputs(rules).indices(rules.start(), 0);
        return new Weights(BoardInputs.WEIGHTS, (float) (OutputUnit.SCALE * optimism.orElse(0)));
    }

    @Override
    public LongUnaryOperator selfPlay(Weights weights) {
        return new BoardSelfPlay(rules, weights)::learnFromGame;
    }

    @Override
    public Supplier<Evaluator> evaluators(Network network) {
        ToDoubleFunction<int[]> sum = indices -> (double) network.sum(indices, 0, indices.length) / Network.PARTS;
        return () -> OutputUnit.of(rules).evaluator(new BoardInputs(rules), sum);
    }
}
