package agon.sliding;

import agon.grid.Grid;
import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tiles listed cell by cell, as users write them. */
final class Arrangements {
    private Arrangements() {}

    /** Takes rows joined by {@code /}, or all the tiles in one list. */
    static int[] read(String text, Grid grid) {
        List<List<String>> rows = Arrays.stream(text.split("/"))
                .map(row -> Arrays.stream(row.split("[\\s,;+\"\\[\\]]"))
                        .filter(word -> !word.isEmpty())
                        .toList())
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
        int seen = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = Numbers.integer(grid.name(cell), words.get(cell), 0, tiles.length - 1);
            if ((seen & (1 << tiles[cell])) != 0) {
                throw new BadInput(grid.name(cell) + ": tile " + tiles[cell] + " is there twice");
            }
            seen |= 1 << tiles[cell];
        }
        return tiles;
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
