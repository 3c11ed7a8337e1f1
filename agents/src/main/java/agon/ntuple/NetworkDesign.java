package agon.ntuple;

import agon.game.Evaluator;
import agon.game.Game;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/**
 * Which weights the positions of one game look up, and what their sum predicts. {@link BoardDesign} serves any game. A
 * bundled game may register a design of its own with {@link java.util.ServiceLoader}.
 */
public interface NetworkDesign {
    /** The name of the game. */
    String game();

    NetworkFile file();

    /** As {@link agon.train.Trainer#agent}. */
    String agent();

    /** As {@link agon.train.Trainer#measure}. */
    String measure();

    /** Weights that have learned nothing. {@code optimism} is what the user wants an unseen position to be worth. */
    Weights untrained(Game game, Optional<Integer> optimism);

    /** As {@link agon.train.Learner#newPlayer}. */
    LongUnaryOperator selfPlay(Weights weights);

    Supplier<Evaluator> evaluators(Network network);

    /** Reads the network that comes with the game, if one does. */
    default Optional<Supplier<Network>> bundled() {
        return Optional.empty();
    }
}
