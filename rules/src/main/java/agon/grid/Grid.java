package agon.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A board's geometry. Squares are numbered row by row from 0, which is {@code a1} at the top left. */
public final class Grid {
    /** Off the board, or no square at all. */
    public static final int NONE = -1;

    private final Size size;
    private final String[] names;
    private final Map<String, Integer> squaresByName = new HashMap<>();
    private final List<Symmetry> symmetries;

    public Grid(Size size) {
        this.size = size;
        names = new String[size.squares()];
        for (int square = 0; square < names.length; square++) {
            names[square] = Character.toString('a' + column(square)) + (row(square) + 1);
            squaresByName.put(names[square], square);
        }
        symmetries = IntStream.range(0, width() == height() ? 8 : 4)
                .mapToObj(this::symmetry)
                .toList();
    }

    public Size size() {
        return size;
    }

    public int width() {
        return size.width();
    }

    public int height() {
        return size.height();
    }

    public int squares() {
        return names.length;
    }

    public int column(int square) {
        return square % width();
    }

    public int row(int square) {
        return square / width();
    }

    /** The square so many columns right of and rows below another, or {@link #NONE}. */
    public int step(int square, int columns, int rows) {
        int column = column(square) + columns;
        int row = row(square) + rows;
        return column < 0 || column >= width() || row < 0 || row >= height() ? NONE : row * width() + column;
    }

    /** The squares met by repeating a step until the edge, without the one it starts from. */
    public IntStream ray(int square, int columns, int rows) {
        return IntStream.iterate(step(square, columns, rows), next -> next != NONE, next -> step(next, columns, rows));
    }

    public Squares where(IntPredicate test) {
        return Squares.of(IntStream.range(0, squares()).filter(test));
    }

    public String name(int square) {
        return names[square];
    }

    /** In the order of the squares. */
    public List<String> names() {
        return List.of(names);
    }

    /** The square with this name, in any letter case, or {@link #NONE}. */
    public int square(String name) {
        return squaresByName.getOrDefault(name.toLowerCase(Locale.ROOT), NONE);
    }

    /** The identity comes first. A square board has eight, and any other four. */
    public List<Symmetry> symmetries() {
        return symmetries;
    }

    /** The rows from the top, with one character a square. */
    public List<String> draw(IntUnaryOperator characterOf) {
        List<String> rows = new ArrayList<>(height());
        char[] row = new char[width()];
        for (int first = 0; first < squares(); first += row.length) {
            for (int column = 0; column < row.length; column++) {
                row[column] = (char) characterOf.applyAsInt(first + column);
            }
            rows.add(new String(row));
        }
        return rows;
    }

    /** The bits of {@code code} say whether to flip the columns, flip the rows, and swap the two. */
    private Symmetry symmetry(int code) {
        int[] images = new int[squares()];
        for (int square = 0; square < images.length; square++) {
            int column = (code & 1) == 0 ? column(square) : width() - 1 - column(square);
            int row = (code & 2) == 0 ? row(square) : height() - 1 - row(square);
            images[square] = (code & 4) == 0 ? row * width() + column : column * width() + row;
        }
        return new Symmetry(images);
    }
}
