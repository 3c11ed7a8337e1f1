package agon.definition;

import agon.game.Game;
import agon.game.State;
import agon.puzzle.BoardNotation;
import agon.spec.BadInput;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boards in a collection of puzzles, one line at a time. Titles, counts, comments and solutions are passed
 * over, but anything that looks like a board with a mistake is refused, so that no puzzle goes missing unnoticed.
 */
final class PuzzleFile {
    private static final Pattern COMMENT = Pattern.compile("(?s)^(?:[#%]|//).*|\\s(?:#\\s|//).*");
    private static final Pattern GOAL = Pattern.compile("(?i)goal(?:[ _]?state)?\\s*+(?:[:=\\d]|$)");

    /** The start of a program's line that gives a board a name, as in grid = np.array([[0, 0, 3. */
    private static final Pattern ASSIGNMENT = Pattern.compile("^\\p{L}[^=]*+=[\\p{L}.(\\s]*+(?=[\\[{])");

    /** The place of a cell that is left empty in a spreadsheet or a drawing. */
    private static final Pattern EMPTY_CELL = Pattern.compile("(?<![^,;\t]) *+(?![^,;\t])|(?<=[|│]) ++(?=[|│])");

    private static final Pattern NO_CELLS = Pattern.compile("[\\s,;|]*+");
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d[.,]\\d++E\\+\\d\\d");
    private static final Pattern MARKDOWN_RULE = Pattern.compile("\\|[ :]*+-[-|: ]*+");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern DIGIT = Pattern.compile("\\d");

    /** A count and a size may come before a board. More lines of bare numbers are a board that can't be read. */
    private static final int MOST_STRAY_LINES = 2;

    private static final int LONGEST_LINE = 10_000;

    private final Game game;
    private final BoardNotation notation;

    /** How many lines have their only board at each place. A puzzle's number can look like one of its tiles. */
    private @Nullable Map<Integer, Long> usualPlaces;

    private final String text;
    private final List<String> rows = new ArrayList<>();
    private boolean isAfterBoard;
    private boolean isAfterEmptyRow;
    private int strayLines;
    private boolean isUnderGoalTitle;

    /** A saved Sudoku has the puzzle, and then under [State] how far its solver had got. */
    private boolean isUnderStateTitle;

    PuzzleFile(Game game, BoardNotation notation, String text) {
        this.game = game;
        this.notation = notation;
        this.text = text;
    }

    /** Returns the puzzle that this line holds or completes, if any. */
    Optional<String> read(String written) {
        if (written.length() > LONGEST_LINE) {
            throw new BadInput("a line may have at most " + LONGEST_LINE + " characters");
        }
        String line = tidied(written);
        isUnderGoalTitle |= GOAL.matcher(line).lookingAt();
        isUnderStateTitle = line.equalsIgnoreCase("[state]") || (isUnderStateTitle && !line.startsWith("["));
        boolean hasNoCells = NO_CELLS.matcher(line).matches();
        // A spreadsheet has an empty row between two boards.
        Optional<String> row = hasNoCells && isAfterBoard ? Optional.empty() : rowIn(written, line);
        Map<Integer, String> boards = row.isPresent() ? Map.of() : notation.boardsIn(line);
        if (row.isPresent()) {
            rows.add(row.get());
        } else if (rows.size() == 1
                && isAfterEmptyRow
                && MARKDOWN_RULE.matcher(line).matches()) {
            // A table in Markdown must have a header, so a board's is left empty.
            rows.clear();
        } else if (boards.isEmpty() && SCIENTIFIC.matcher(line).find()) {
            throw new BadInput("a spreadsheet has rounded the board in " + BadInput.quote(line)
                    + " as a number. Format its column as text");
        } else if (LETTER.matcher(line).find() || !boards.isEmpty()) {
            requireWholeBoard();
            strayLines = 0;
        } else if (DIGIT.matcher(line).find() && (!rows.isEmpty() || ++strayLines > MOST_STRAY_LINES)) {
            throw new BadInput(BadInput.quote(line) + " is neither a board of " + game.spec() + " nor a row of one");
        }
        isAfterEmptyRow = hasNoCells && row.isPresent();
        isAfterBoard = rows.size() == notation.rows();
        if (isAfterBoard) {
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

    private Optional<String> rowIn(String written, String tidied) {
        return notation.rowIn(ASSIGNMENT.matcher(tidied).replaceFirst(""))
                .or(() -> Optional.of(EMPTY_CELL.matcher(written).replaceAll("0"))
                        .filter(filled -> !filled.equals(written))
                        .flatMap(filled -> notation.rowIn(tidied(filled))));
    }

    /** Most files have one board on a line, and never need this second reading. */
    private Map<Integer, Long> usualPlaces() {
        if (usualPlaces == null) {
            usualPlaces = text.lines()
                    .filter(line -> line.length() <= LONGEST_LINE)
                    .map(line -> notation.boardsIn(tidied(line)).keySet())
                    .filter(places -> places.size() == 1)
                    .collect(Collectors.groupingBy(places -> places.iterator().next(), Collectors.counting()));
        }
        return usualPlaces;
    }

    private Optional<String> puzzleAmong(Map<Integer, String> boards) {
        boolean isGoal = isUnderGoalTitle;
        isUnderGoalTitle = false;
        strayLines = 0;
        Map<Integer, String> unsolved = new TreeMap<>();
        Map<Integer, BadInput> mistakes = new TreeMap<>();
        boards.forEach((place, board) -> {
            try {
                if (game.parse(board).seat() != State.OVER) {
                    unsolved.put(place, board);
                }
            } catch (BadInput mistake) {
                mistakes.put(place, mistake);
            }
        });
        Optional<Integer> usual = Stream.concat(unsolved.keySet().stream(), mistakes.keySet().stream())
                .filter(place ->
                        unsolved.size() + mistakes.size() > 1 && usualPlaces().containsKey(place))
                .max(Comparator.comparing(place -> usualPlaces().get(place)));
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
        return COMMENT.matcher(Normalizer.normalize(line, Normalizer.Form.NFKC)
                        .replace('·', '.')
                        .strip())
                .replaceFirst("");
    }
}
