package agon.command;

import agon.agent.Catalog;
import agon.game.Games;
import agon.spec.BadInput;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a position: a game and where it starts, or else a stored match, and then further moves. */
final class PositionOptions {
    @Option(
            names = {"-g", "--game"},
            paramLabel = "SPEC",
            description = "The game (default: ${DEFAULT-VALUE}). See 'agon list games'.")
    String game = Games.defaultName();

    @Option(
            names = "--position",
            paramLabel = "ROWS",
            description = "The board, as rows from the top joined by /, such as X../.O./... (default: the game's"
                    + " start).")
    @Nullable
    String position;

    @Option(names = "--moves", paramLabel = "MOVES", description = "Moves to play first, such as a1,b2.")
    String moves = "";

    @Option(names = "--match", paramLabel = "N", description = "Takes the game and position from a stored match.")
    @Nullable
    Long match;

    @Option(
            names = "--ply",
            paramLabel = "K",
            description = "With --match, takes the position after K moves (default: the end).")
    @Nullable
    Integer ply;

    @Mixin
    DatabaseOption database = new DatabaseOption();

    static List<String> split(String moves) {
        return Arrays.stream(moves.split("[,;\\s]"))
                .filter(move -> !move.isEmpty())
                .toList();
    }

    List<String> moves() {
        return split(moves);
    }

    /** The position before {@code --moves}. */
    History base(Catalog catalog) {
        if (match == null) {
            if (ply != null) {
                throw new BadInput("--ply needs --match");
            }
            return History.start(catalog.game(game), position);
        }
        History whole = History.of(database.match(match), catalog);
        boolean isOtherGame = !game.equals(Games.defaultName())
                && !catalog.game(game).spec().equals(whole.game().spec());
        if (position != null || isOtherGame) {
            throw new BadInput("--match brings its own game and position, so leave out --game and --position");
        }
        int length = whole.plies().size();
        if (ply != null && (ply < 0 || ply > length)) {
            throw new BadInput("--ply should be from 0 to " + length + ", the number of moves in match " + match);
        }
        return whole.upTo(ply == null ? length : ply);
    }

    History history(Catalog catalog) {
        return base(catalog).then(moves());
    }
}
