package agon.definition;

import agon.game.Game;
import agon.puzzle.BoardNotation;
import agon.spec.BadInput;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the boards in a collection of puzzles, one line at a time. Titles, counts, comments and solutions are passed
 * over, but anything that looks like a board with a mistake is refused, so that no puzzle goes missing unnoticed.
 */
final class PuzzleFile {
    private static final Pattern COMMENT = Pattern.compile("(?s)^(?:[#%]|//).*|\\s(?:#\\s|//).*");
    private static final Pattern GOAL = Pattern.compile("(?i)goal(?: state)?\\s*+(?:[:=\\d]|$)");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern DIGIT = Pattern.compile("\\d");

    /** A count and a size may come before a board. More lines of bare numbers are a board that can't be read. */
    private static final int MOST_STRAY_LINES = 2;

    private final Game game;
    private final BoardNotation notation;

    /** How many lines have their only board at each place. A puzzle's number can look like one of its tiles. */
    private final Map<Integer, Integer> usualPlaces = new HashMap<>();

    private final List<String> rows = new ArrayList<>();
    private int strayLines;
    private boolean isUnderGoalTitle;

    /** A saved Sudoku has the puzzle, and then under [State] how far its solver had got. */
    private boolean isUnderStateTitle;

    PuzzleFile(Game game, BoardNotation notation, List<String> lines) {
        this.game = game;
        this.notation = notation;
        lines.stream()
                .map(line -> notation.boardsIn(tidied(line)).keySet())
                .filter(places -> places.size() == 1)
                .forEach(places -> usualPlaces.merge(places.iterator().next(), 1, Integer::sum));
    }

    /** Returns the puzzle that this line holds or completes, if any. */
    Optional<String> read(String written) {
        String line = tidied(written);
        isUnderGoalTitle |= GOAL.matcher(line).lookingAt();
        isUnderStateTitle = line.equalsIgnoreCase("[state]") || (isUnderStateTitle && !line.startsWith("["));
        Optional<String> row = notation.rowIn(line);
        Map<Integer, String> boards = row.isPresent() ? Map.of() : notation.boardsIn(line);
        if (row.isPresent()) {
            rows.add(row.get());
        } else if (LETTER.matcher(line).find() || !boards.isEmpty()) {
            requireWholeBoard();
            strayLines = 0;
        } else if (DIGIT.matcher(line).find() && (!rows.isEmpty() || ++strayLines > MOST_STRAY_LINES)) {
            throw new BadInput(BadInput.quote(line) + " is neither a board of " + game.spec() + " nor a row of one");
        }
        if (rows.size() == notation.rows()) {
            boards = Map.of(0, String.join("/", rows));
            rows.clear();
        }
        return boards.isEmpty() || isUnderStateTitle ? Optional.empty() : puzzleAmong(boards);
    }

    void requireWholeBoard() {
        if (!rows.isEmpty()) {
            throw new BadInput("the board ends after " + rows.size() + " of its " + notation.rows() + " rows");
        }
    }

    private Optional<String> puzzleAmong(Map<Integer, String> boards) {
        boolean isGoal = isUnderGoalTitle;
        isUnderGoalTitle = false;
        strayLines = 0;
        Map<Integer, String> unsolved = new TreeMap<>();
        Map<Integer, BadInput> mistakes = new TreeMap<>();
        boards.forEach((place, board) -> {
            try {
                if (game.parse(board).score(0) == 0) {
                    unsolved.put(place, board);
                }
            } catch (BadInput mistake) {
                mistakes.put(place, mistake);
            }
        });
        Optional<Integer> usual = Stream.concat(unsolved.keySet().stream(), mistakes.keySet().stream())
                .filter(usualPlaces::containsKey)
                .max(Comparator.comparing(usualPlaces::get));
        usual.ifPresent(place -> {
            unsolved.keySet().retainAll(List.of(place));
            mistakes.keySet().retainAll(List.of(place));
        });
        if (isGoal && unsolved.size() + mistakes.size() > 0) {
            throw new BadInput("this goal is not that of " + game.spec() + ". Give it to the game as goal=");
        } else if (unsolved.size() > 1) {
            throw new BadInput("the puzzle could be "
                    + unsolved.values().stream().limit(2).map(BadInput::quote).collect(Collectors.joining(" or "))
                    + ". Leave only one on the line");
        } else if (unsolved.isEmpty() && !mistakes.isEmpty()) {
            throw mistakes.values().iterator().next();
        }
        return unsolved.values().stream().findFirst();
    }

    private static String tidied(String line) {
        return COMMENT.matcher(Normalizer.normalize(line, Normalizer.Form.NFKC).strip())
                .replaceFirst("");
    }
}
