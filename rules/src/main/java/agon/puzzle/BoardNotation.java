package agon.puzzle;

import java.util.Map;
import java.util.Optional;

/**
 * A puzzle whose collections are published in many layouts, with boards among numbers, ratings and solutions or spread
 * over several lines. It says what in a line is a board or a row of one, and Agon's reader does the rest.
 */
public interface BoardNotation {
    /**
     * The parts of a line that may be a whole board, as {@link agon.game.Game#parse} takes them, by their place among its
     * words. A board with a mistake is among them, so that it is refused and not passed over.
     */
    Map<Integer, String> boardsIn(String line);

    /** The line as one row of a board, if it is that. A board is {@link #rows} of them, joined by {@code /}. */
    Optional<String> rowIn(String line);

    int rows();
}
