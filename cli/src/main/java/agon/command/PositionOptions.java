package agon.command;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --game}, {@code --position} and {@code --moves}, which together name a position. */
final class PositionOptions {
    @Option(
            names = {"-g", "--game"},
            paramLabel = "SPEC",
            description = "The game (default: ${DEFAULT-VALUE}). See 'agon list games'.")
    String game = Games.defaultName();

    @Option(
            names = "--position",
            paramLabel = "ROWS",
            description = "Rows from the top joined by /, such as X../.O./... (default: the game's start).")
    @Nullable
    String position;

    @Option(names = "--moves", paramLabel = "MOVES", description = "Moves to play from there, such as a1,b2.")
    String moves = "";

    static List<String> split(String moves) {
        return Arrays.stream(moves.split("[,;\\s]"))
                .filter(move -> !move.isEmpty())
                .toList();
    }

    List<String> moves() {
        return split(moves);
    }

    State reach(Game rules) {
        return Moves.reach(rules, position, moves());
    }
}
