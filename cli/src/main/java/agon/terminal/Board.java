package agon.terminal;

import agon.game.Game;
import agon.game.State;
import agon.text.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a position of any game from its {@link Game#view}, with the letters and numbers that name the squares. */
public final class Board {
    private static final int LETTERS = 26;

    private Board() {}

    /** The board, then a line for each other single value in the view, such as a score. Every line is ended. */
    public static String draw(Game game, State state) {
        Map<String, Object> view = game.view(state);
        StringBuilder text = new StringBuilder();
        if (view.get("board") instanceof List<?> rows && !rows.isEmpty()) {
            text.append(grid(rows.stream().map(Board::cells).toList()));
        }
        view.forEach((key, value) -> {
            if (value instanceof Number || value instanceof String || value instanceof Boolean) {
                text.append(Plain.line(key + ": " + value)).append('\n');
            }
        });
        return text.toString();
    }

    private static List<String> cells(Object row) {
        if (row instanceof List<?> cells) {
            // In a row of numbers, 0 is an empty square.
            return cells.stream()
                    .map(cell -> cell == null || cell.equals(0) ? "." : Plain.line(cell.toString()))
                    .toList();
        }
        return Plain.line(row.toString())
                .codePoints()
                .mapToObj(Character::toString)
                .toList();
    }

    private static String grid(List<List<String>> rows) {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        int widest =
                rows.stream().flatMap(List::stream).mapToInt(Plain::width).max().orElse(1);
        int margin = String.valueOf(rows.size()).length();
        List<String> letters = IntStream.range(0, Math.min(columns, LETTERS))
                .mapToObj(column -> Character.toString('a' + column))
                .toList();
        List<String> lines = new ArrayList<>(List.of(line("", margin, letters, widest)));
        for (int row = 0; row < rows.size(); row++) {
            lines.add(line(String.valueOf(row + 1), margin, rows.get(row), widest));
        }
        return String.join("\n", lines) + "\n";
    }

    private static String line(String number, int margin, List<String> cells, int width) {
        return cells.stream()
                .map(cell -> padded(cell, width))
                .collect(Collectors.joining(" ", padded(number, margin) + "  ", ""));
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - Plain.width(text))) + text;
    }
}
