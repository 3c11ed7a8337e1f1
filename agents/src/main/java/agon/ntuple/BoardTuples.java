package agon.ntuple;

import agon.game.Hashes;
import agon.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The tuples of a board of one size. Each shape is laid everywhere on the board, and the symbols under it look up two
 * weights: one for that place, and one that all places share. The shared weights learn quickly what holds everywhere,
 * and the others learn the exceptions.
 *
 * <p>A lookup's key is a hash of its symbols, so a game may show any number of different ones. The hash is a sum with a
 * term for each cell, and a cell that changes need only correct its own terms.
 */
final class BoardTuples {
    /**
     * Blocks and lines, as rows joined by slashes. Smaller blocks learned Connect Four less well. Changing a shape or a
     * hash changes what every stored weight means, and so takes a new version of the file.
     */
    private static final List<String> SHAPES = List.of(
            "xxxx/xxxx",
            "xx/xx/xx/xx",
            "xxx/xxx/xxx",
            "xxxxxx",
            "x/x/x/x/x/x",
            "x/.x/..x/...x/....x/.....x",
            ".....x/....x/...x/..x/.x/x");

    /** So many cells of a shape may hang over the edge, which lets the diagonals reach into the corners. */
    private static final int OVERHANG = 2;

    /** A cell adds its symbol's code, times the factor, to the key of one lookup. */
    private record Term(int cell, int lookup, int factor) {}

    private final int width;
    private final int height;
    private final int[] symbols;
    private final Term[][] termsOfCell;
    private final int[] keys;

    BoardTuples(int width, int height) {
        this.width = width;
        this.height = height;
        symbols = new int[width * height];
        List<Integer> salts = new ArrayList<>();
        List<Term> terms = new ArrayList<>();
        for (String shape : SHAPES) {
            for (int[] cells : placements(shape.split("/", -1))) {
                for (int place : new int[] {Arrays.hashCode(cells), 0}) {
                    for (int i = 0; i < cells.length; i++) {
                        terms.add(new Term(cells[i], salts.size(), (int) Hashes.combine(0, i) | 1));
                    }
                    salts.add((int) Hashes.combine(shape.hashCode(), place));
                }
            }
        }
        keys = salts.stream().mapToInt(Integer::intValue).toArray();
        Map<Integer, List<Term>> byCell = terms.stream().collect(Collectors.groupingBy(Term::cell));
        termsOfCell = new Term[symbols.length][];
        Arrays.setAll(termsOfCell, cell -> byCell.getOrDefault(cell, List.of()).toArray(Term[]::new));
    }

    /** The keys of the lookups for a board of this size. The array is reused by the next call. */
    int[] keys(List<?> rows) {
        for (int y = 0; y < height; y++) {
            if (rows.get(y) instanceof String row) {
                for (int x = 0; x < width; x++) {
                    show(y * width + x, x < row.length() ? row.charAt(x) : 0);
                }
            } else if (rows.get(y) instanceof List<?> row) {
                for (int x = 0; x < width; x++) {
                    show(
                            y * width + x,
                            x < row.size() ? String.valueOf(row.get(x)).hashCode() : 0);
                }
            }
        }
        return keys;
    }

    private void show(int cell, int symbol) {
        if (symbols[cell] != symbol) {
            int change = (int) (Hashes.mix(symbol) - Hashes.mix(symbols[cell]));
            symbols[cell] = symbol;
            for (Term term : termsOfCell[cell]) {
                keys[term.lookup] += term.factor * change;
            }
        }
    }

    /** The cells under a shape in each of its places. A board that is too small for it takes as much as fits. */
    private List<int[]> placements(String[] shape) {
        int reach = Math.max(shape.length, shape[0].length());
        List<int[]> all = new ArrayList<>();
        for (int top = 1 - reach; top < height; top++) {
            for (int left = 1 - reach; left < width; left++) {
                all.add(cellsUnder(shape, left, top));
            }
        }
        long most = all.stream().mapToLong(BoardTuples::onBoard).max().orElse(0);
        long least = Math.min(most, all.get(0).length - OVERHANG);
        Set<List<Integer>> covered = new HashSet<>();
        return all.stream()
                .filter(cells -> onBoard(cells) >= least)
                .filter(cells -> covered.add(Arrays.stream(cells)
                        .filter(cell -> cell != Grid.NONE)
                        .boxed()
                        .toList()))
                .toList();
    }

    private int[] cellsUnder(String[] shape, int left, int top) {
        IntStream.Builder cells = IntStream.builder();
        for (int y = top; y < top + shape.length; y++) {
            for (int x = left; x < left + shape[y - top].length(); x++) {
                if (shape[y - top].charAt(x - left) == 'x') {
                    cells.add(x >= 0 && x < width && y >= 0 && y < height ? y * width + x : Grid.NONE);
                }
            }
        }
        return cells.build().toArray();
    }

    private static long onBoard(int[] cells) {
        return Arrays.stream(cells).filter(cell -> cell != Grid.NONE).count();
    }
}
