package agon.twenty48;

import static agon.twenty48.Boards.CELLS;
import static agon.twenty48.Boards.SIDE;

import agon.game.Evaluator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What formulas can name in 2048. Each describes the board as the slider sees it, whichever seat asks. */
final class TileFeatures {
    private TileFeatures() {}

    static Map<String, Supplier<Evaluator>> all() {
        Map<String, Supplier<Evaluator>> features = new LinkedHashMap<>();
        features.put("empty", () -> (state, seat) -> ((Twenty48State) state).emptyCells());
        features.put("smoothness", () -> (state, seat) -> smoothness((Twenty48State) state));
        features.put("monotonicity", () -> (state, seat) -> monotonicity((Twenty48State) state));
        features.put("max_tile", () -> (state, seat) -> maxTile((Twenty48State) state));
        features.put("tile_sum", () -> (state, seat) -> tileSum((Twenty48State) state));
        features.put("score", () -> (state, seat) -> state.score(0));
        return features;
    }

    static int maxTile(Twenty48State state) {
        int largest = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            largest = Math.max(largest, state.face(cell));
        }
        return largest;
    }

    private static int tileSum(Twenty48State state) {
        int sum = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            sum += state.face(cell);
        }
        return sum;
    }

    /** Minus the differences between the faces of all neighbouring cells, so 0 is the smoothest. */
    private static int smoothness(Twenty48State state) {
        int sum = 0;
        for (int i = 0; i < SIDE; i++) {
            sum += steps(state, SIDE * i, 1) + steps(state, i, SIDE);
        }
        return -sum;
    }

    /** Minus the steps that go against the general slope of their row or column, so 0 is the best ordered. */
    private static int monotonicity(Twenty48State state) {
        int slopes = 0;
        for (int i = 0; i < SIDE; i++) {
            slopes += Math.abs(state.face(SIDE * i) - state.face(SIDE * i + SIDE - 1));
            slopes += Math.abs(state.face(i) - state.face(CELLS - SIDE + i));
        }
        // A step against the slope is paid for twice: once away, once back.
        return (slopes + smoothness(state)) / 2;
    }

    private static int steps(Twenty48State state, int first, int stride) {
        int a = state.face(first);
        int b = state.face(first + stride);
        int c = state.face(first + 2 * stride);
        int d = state.face(first + 3 * stride);
        return Math.abs(a - b) + Math.abs(b - c) + Math.abs(c - d);
    }
}
