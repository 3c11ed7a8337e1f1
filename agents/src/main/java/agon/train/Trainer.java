package agon.train;

import agon.agent.Catalog;
import agon.game.Game;
import agon.spec.Named;
import agon.spec.Option;
import agon.spec.Settings;
import java.nio.file.Path;
import java.util.List;

/** Learns the weights of the heuristic that has the same name. Register one with {@link java.util.ServiceLoader}. */
public interface Trainer extends Named {
    /** The option by which a heuristic takes the file that its trainer wrote. */
    Option<Path> WEIGHTS =
            Option.path("weights", "a file from 'agon train', in place of the heuristic's bundled weights");

    /** The spec of the game to train on if the user names none. */
    String game();

    /** An agent's spec that plays with the heuristic, to which {@code weights} can be added. */
    String agent(Game game);

    /** The title of the figure that {@link Learner#newPlayer} reports for each game, such as "Mean score". */
    String measure(Game game);

    List<Option<?>> options();

    /** A learner that has seen no games. */
    Learner start(Game game, Settings settings, Catalog catalog);

    /** Whether {@code agon train} runs this trainer when the user names none. */
    default boolean isDefault() {
        return false;
    }
}
