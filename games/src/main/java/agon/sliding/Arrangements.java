package agon.sliding;

import agon.grid.Grid;
import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import java.util.List;

/** Tiles listed cell by cell, as users write them. */
final class Arrangements {
    private Arrangements() {}

    /** Takes rows joined by {@code /}, or all the tiles in one list. */
    static int[] read(String text, Grid grid) {
        List<List<String>> rows = Arrays.stream(text.split("/"))
                .map(row -> Arrays.stream(row.split("[\\s,;\"\\[\\]]"))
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

    /**
     * A move swaps two cells and takes the blank one step. So the parity of the permutation and that of the blank's
     * distance from home always flip together, and in the goal both are even.
     */
    static boolean isSolvable(int[] tiles, Grid grid) {
        int flips = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            for (int earlier = 0; earlier < cell; earlier++) {
                flips += tiles[earlier] > tiles[cell] ? 1 : 0;
            }
            flips += tiles[cell] == 0 ? grid.row(cell) + grid.column(cell) : 0;
        }
        return flips % 2 == 0;
    }
}
