package agon.grid;

import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * A position as users write it: rows joined by {@code /}, then perhaps {@code :} and the seat to move.
 *
 * @param cells one upper-case character for each square
 */
public record Diagram(String cells, OptionalInt seat) {

    /** Reads a diagram that fits the grid and has only the characters in {@code alphabet}. */
    public static Diagram parse(String position, Grid grid, String alphabet, int seats) {
        String text = position.replaceAll("\\s", "").toUpperCase(Locale.ROOT);
        int colon = text.indexOf(':');
        List<String> rows = (colon < 0 ? text : text.substring(0, colon))
                .replace('/', '\n')
                .lines()
                .toList();
        checkShape(rows, grid);
        String cells = String.join("", rows);
        for (int square = 0; square < cells.length(); square++) {
            String cell = cells.substring(square, square + 1);
            if (!alphabet.contains(cell)) {
                throw new BadInput(grid.name(square) + " is " + BadInput.quote(cell) + ", and a square is one of "
                        + String.join(" ", alphabet.split("")));
            }
        }
        if (colon < 0) {
            return new Diagram(cells, OptionalInt.empty());
        }
        int seat = Numbers.integer("the seat to move", text.substring(colon + 1), 0, seats - 1);
        return new Diagram(cells, OptionalInt.of(seat));
    }

    /** The seat to move where X starts: the one that is written, or else the one that the counts of X and O imply. */
    public int turnOfCrossesAndNoughts() {
        int crosses = (int) cells.chars().filter(cell -> cell == 'X').count();
        int noughts = (int) cells.chars().filter(cell -> cell == 'O').count();
        if (seat.isEmpty() && crosses != noughts && crosses != noughts + 1) {
            throw new BadInput(
                    "with " + crosses + " X and " + noughts + " O it is unclear who moves: add :0 for X or :1 for O");
        }
        return seat.orElse(crosses - noughts);
    }

    private static void checkShape(List<String> rows, Grid grid) {
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        boolean rectangular = rows.stream().allMatch(row -> row.length() == width);
        Size drawn = new Size(width, rows.size());
        if (rectangular && !drawn.equals(grid.size())) {
            throw new BadInput("the position is " + drawn + " but the game has size=" + grid.size());
        }
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).length() != grid.width()) {
                throw new BadInput("row " + (row + 1) + " has " + rows.get(row).length()
                        + " squares but the game has size=" + grid.size());
            }
        }
    }
}
