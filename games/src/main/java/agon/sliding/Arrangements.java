package agon.sliding;

import agon.grid.Grid;
import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tiles listed cell by cell, as users write them. The blank is 0, a mark, or the number after the last tile. */
final class Arrangements {
    /** What goes between tiles, the characters that draw lines included, and the .0 that a spreadsheet may add. */
    private static final Pattern SEPARATOR =
            Pattern.compile("(?<=\\d)\\.0(?![\\d.])|[\\s/,;:=|+\"'\\[\\](){}\\u2500-\\u257F]+");

    private static final Pattern BLANK = Pattern.compile("[_.*xXbB-]|__");
    private static final Pattern JOINED = Pattern.compile("\\d*+[_xX]?\\d*+");
    private static final Pattern JOINED_HEX = Pattern.compile("\\p{XDigit}+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,2}");
    private static final Pattern NUMBERING = Pattern.compile("^\\d++(?:[:)]|\\.(?!\\d))");

    /** The cells of every board up to 5x5. */
    private static final int[] SIZES = {4, 6, 8, 9, 12, 16, 25};

    private Arrangements() {}

    /** Takes rows joined by {@code /}, or all the tiles in one list. */
    static int[] read(String text, Grid grid) {
        List<List<String>> rows = Arrays.stream(text.split("/"))
                .map(row -> words(row, text.contains("/") ? grid.width() : grid.squares()))
                .toList();
        List<String> words = rows.stream().flatMap(List::stream).toList();
        if (words.size() != grid.squares()) {
            throw new BadInput("it has " + words.size() + " numbers, and size=" + grid.size() + " needs "
                    + grid.squares() + ", with 0 for the blank");
        }
        if (rows.size() > 1 && rows.stream().anyMatch(row -> row.size() != grid.width())) {
            throw new BadInput("with size=" + grid.size() + ", each row should have " + grid.width() + " numbers");
        }
        int[] tiles = new int[words.size()];
        int highest = words.contains("0") ? tiles.length - 1 : tiles.length;
        int seen = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = Numbers.integer(grid.name(cell), words.get(cell), 0, highest) % tiles.length;
            if ((seen & (1 << tiles[cell])) != 0) {
                throw new BadInput(grid.name(cell) + ": tile " + words.get(cell) + " is there twice");
            }
            seen |= 1 << tiles[cell];
        }
        return tiles;
    }

    /** See {@link agon.puzzle.BoardNotation}. A board is any run of words that has each tile once. */
    static Map<Integer, String> boardsIn(String line, Grid grid) {
        int cells = grid.squares();
        String unnumbered = NUMBERING.matcher(line).replaceFirst("number ");
        List<String> words = words(unnumbered, line.contains("/") ? grid.width() : cells);
        int[] numbers = numbers(words);
        // A part of a larger board may have each of a smaller one's tiles.
        boolean isLarger = Arrays.stream(SIZES)
                .anyMatch(size -> size > cells && runs(numbers, size).findAny().isPresent());
        // Rows that are marked must have the right width, which only a position that keeps its marks can be tested for.
        boolean isBare = words.size() == cells && unnumbered.equals(line);
        Map<Integer, String> boards = new HashMap<>();
        runs(numbers, cells)
                .forEach(first -> boards.put(
                        first, isBare ? line : write(Arrays.copyOfRange(numbers, first, first + cells), grid)));
        long tiles = Arrays.stream(numbers)
                .filter(number -> number >= 0 && number < cells)
                .distinct()
                .count();
        boolean isMistaken = boards.isEmpty() && tiles > Math.max(grid.width(), cells / 2);
        return isLarger || isMistaken ? Map.of(0, line) : boards;
    }

    static Optional<String> rowIn(String line, Grid grid) {
        List<String> words = words(line, grid.width());
        long tiles = Arrays.stream(numbers(words))
                .filter(number -> number >= 0 && number <= grid.squares())
                .distinct()
                .count();
        return words.size() == grid.width() && tiles == words.size()
                ? Optional.of(String.join(",", words))
                : Optional.empty();
    }

    /** Splits a text into tiles and other words. {@code together} tiles may be written with nothing between them. */
    private static List<String> words(String text, int together) {
        List<String> words = new ArrayList<>();
        for (String word : SEPARATOR.split(text, -1)) {
            if (isJoined(word, together)) {
                word.chars().forEach(tile -> words.add(String.valueOf(Math.max(0, Character.digit(tile, 16)))));
            } else if (!word.isEmpty()) {
                words.add(word);
            }
        }
        if (!words.contains("0")) {
            words.replaceAll(word -> BLANK.matcher(word).matches() ? "0" : word);
        }
        return words;
    }

    /** A spreadsheet drops a 0 at the start, and what is left should be refused for being too short. */
    private static boolean isJoined(String word, int together) {
        boolean isLongEnough = word.length() == together || (together > 5 && word.length() == together - 1);
        return isLongEnough
                && (together > 10 ? JOINED_HEX : JOINED).matcher(word).matches();
    }

    /** Each word as a number, or -1 if it can't be a tile. */
    private static int[] numbers(List<String> words) {
        return words.stream()
                .mapToInt(word -> NUMBER.matcher(word).matches() ? Integer.parseInt(word) : -1)
                .toArray();
    }

    /** Where the runs begin that hold each tile of a board of {@code size} cells once. */
    private static IntStream runs(int[] numbers, int size) {
        return IntStream.rangeClosed(0, numbers.length - size).filter(first -> {
            int seen = 0;
            for (int i = first; i < first + size && numbers[i] >= 0 && numbers[i] <= size; i++) {
                seen |= 1 << (numbers[i] % size);
            }
            return Integer.bitCount(seen) == size;
        });
    }

    /** Rows joined by {@code /}. */
    static String write(int[] tiles, Grid grid) {
        return rows(tiles, grid).stream()
                .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining(",")))
                .collect(Collectors.joining("/"));
    }

    static List<List<Integer>> rows(int[] tiles, Grid grid) {
        return IntStream.range(0, grid.height())
                .mapToObj(row -> Arrays.stream(tiles, row * grid.width(), (row + 1) * grid.width())
                        .boxed()
                        .toList())
                .toList();
    }
}
