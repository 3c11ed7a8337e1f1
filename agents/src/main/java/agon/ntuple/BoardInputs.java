package agon.ntuple;

import agon.game.Game;
import agon.game.Hashes;
import agon.game.State;
import agon.grid.Size;
import agon.spec.BadInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns a position into the indices of its weights, for one thread. It sees the game's view, and who is to move. */
final class BoardInputs {
    private static final String BOARD = "board";
    private static final int[] NONE = {};
    private static final int INDEX_BITS = 22;

    /** Lookups whose hashes collide share a weight, which is only a little noise while most weights are unused. */
    static final int WEIGHTS = 1 << INDEX_BITS;

    /** A larger board would overflow the sum of a {@link Network}, and be far too slow to learn. */
    private static final int MOST_CELLS = 4096;

    private final Game game;

    /** Most games have one size of board, but rows may come and go, or grow and shrink. */
    private final Map<Size, BoardTuples> tuples = new HashMap<>();

    private int[] indices = NONE;

    BoardInputs(Game game) {
        this.game = game;
    }

    /** The weights whose sum says how a seat will do. The array is reused by the next call. */
    int[] indices(State state, int seat) {
        Map<String, Object> view = game.view(state);
        List<?> rows = view.get(BOARD) instanceof List<?> board ? board : List.of();
        int[] keys = tuples.computeIfAbsent(size(rows), BoardInputs::tuplesOf).keys(rows);
        int[] others = view.size() == 1 ? NONE : keysOfOtherFields(view);
        int count = keys.length + others.length;
        int salt = (int) Hashes.combine(state.seat(), seat);
        indices = indices.length == count ? indices : new int[count];
        for (int i = 0; i < keys.length; i++) {
            indices[i] = index(keys[i], salt);
        }
        for (int i = 0; i < others.length; i++) {
            indices[keys.length + i] = index(others[i], salt);
        }
        return indices;
    }

    private static int index(int key, int salt) {
        return (key + salt) >>> (Integer.SIZE - INDEX_BITS);
    }

    /** Each value of a field such as a die has a weight. They are sorted, since a map's order may differ between runs. */
    private static int[] keysOfOtherFields(Map<String, Object> view) {
        return view.entrySet().stream()
                .filter(field -> !field.getKey().equals(BOARD))
                .mapToInt(field -> (int) Hashes.combine(field.getKey().hashCode(), Objects.hashCode(field.getValue())))
                .sorted()
                .toArray();
    }

    private static Size size(List<?> rows) {
        int width = 1;
        for (Object row : rows) {
            width = Math.max(width, row instanceof String text ? text.length() : ((List<?>) row).size());
        }
        return new Size(width, rows.size());
    }

    private static BoardTuples tuplesOf(Size size) {
        if (size.squares() < 1 || size.squares() > MOST_CELLS) {
            throw new BadInput("ntuple learns from the board in a game's view, which must have 1 to " + MOST_CELLS
                    + " cells, not " + size.squares());
        }
        return new BoardTuples(size.width(), size.height());
    }
}
