package agon.sudoku;

import static agon.sudoku.Units.CELLS;
import static agon.sudoku.Units.SIDE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The ways in which collections write a grid's cells. */
final class Digits {
    private static final Pattern EMPTY_CELL = Pattern.compile("[._*xX?-]");
    private static final Pattern WORD = Pattern.compile("[0-9._*xX?-]+");
    private static final Pattern ROW = Pattern.compile("[0-9._*xX?-]{9}");

    /** What goes between cells, rows and boxes, the characters that draw lines included. */
    private static final Pattern SEPARATOR = Pattern.compile("[\\s/,;:|!+\"'\\[\\](){}\\u2500-\\u257F]");

    private static final Pattern RULED_LINE = Pattern.compile("\\.*+[-_*][-_*.]*+");

    /** With this many cells, a part of a line is meant as a grid, and is no rating, date or identifier. */
    private static final int FEWEST_CELLS = 40;

    private Digits() {}

    /** Without separators, and with 0 for each empty cell. */
    static String of(String text) {
        return EMPTY_CELL.matcher(SEPARATOR.matcher(text).replaceAll("")).replaceAll("0");
    }

    /** A grid is one long word, or a run of words of one length, such as nine rows or 81 cells. */
    static Map<Integer, String> gridsIn(String line) {
        List<String> words =
                WORD.matcher(line).results().map(MatchResult::group).toList();
        Map<Integer, String> grids = new HashMap<>();
        for (int first = 0, end = 1; first < words.size(); first = end++) {
            int length = words.get(first).length();
            while (end < words.size() && words.get(end).length() == length && length < FEWEST_CELLS) {
                end++;
            }
            String cells = String.join("", words.subList(first, end));
            if (cells.length() >= FEWEST_CELLS && !RULED_LINE.matcher(cells).matches()) {
                grids.put(first, of(cells));
            }
        }
        // Rows may also be broken up unevenly, which leaves no such run, or only a part of the grid in one.
        String whole = String.join("", words);
        boolean isOneGrid = whole.length() == CELLS || (grids.isEmpty() && whole.length() >= CELLS - SIDE);
        boolean hasGrid = grids.values().stream().anyMatch(cells -> cells.length() == CELLS);
        boolean isBare = of(line).length() == whole.length()
                && !RULED_LINE.matcher(whole).matches();
        return isOneGrid && isBare && !hasGrid ? Map.of(0, of(whole)) : grids;
    }

    static Optional<String> rowIn(String line) {
        String cells = SEPARATOR.matcher(line).replaceAll("");
        return ROW.matcher(cells).matches() && !RULED_LINE.matcher(cells).matches()
                ? Optional.of(of(cells))
                : Optional.empty();
    }
}
