package agon.tictactoe;

import agon.game.Game;
import agon.game.SlowRules;
import agon.game.Specimens;
import agon.game.State;
import agon.grid.Size;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

@AutoService(Specimens.class)
public final class TicTacToeSpecimens implements Specimens {
    @Override
    public List<String> variants() {
        return List.of(
                "tictactoe",
                "tictactoe:size=4x4,k=4",
                "tictactoe:size=1x5,k=2",
                "tictactoe:size=20x20,k=3",
                "tictactoe:size=16x8,k=5");
    }

    @Override
    public SlowRules start(Game game, @Nullable String position) {
        var options = game.spec().options();
        return new Slow(Size.parse(options.get("size"), 400), Integer.parseInt(options.get("k")));
    }

    private static final class Slow implements SlowRules {
        private final char[][] cells;
        private final int k;
        private int turn;

        Slow(Size size, int k) {
            this.k = k;
            cells = new char[size.height()][];
            Arrays.setAll(cells, row -> ".".repeat(size.width()).toCharArray());
        }

        @Override
        public int seat() {
            return legal().isEmpty() ? State.OVER : turn;
        }

        @Override
        public List<String> legal() {
            List<String> free = new ArrayList<>();
            for (int y = 0; y < cells.length; y++) {
                for (int x = 0; x < cells[y].length; x++) {
                    if (cells[y][x] == '.') {
                        free.add(Character.toString('a' + x) + (y + 1));
                    }
                }
            }
            return hasWon(0) || hasWon(1) ? List.of() : free;
        }

        @Override
        public void play(String move) {
            cells[Integer.parseInt(move.substring(1)) - 1][move.charAt(0) - 'a'] = "XO".charAt(turn);
            turn = 1 - turn;
        }

        @Override
        public List<String> board() {
            return Arrays.stream(cells).map(String::new).toList();
        }

        @Override
        public double score(int seat) {
            return hasWon(seat) ? 1 : hasWon(1 - seat) || seat() != State.OVER ? 0 : 0.5;
        }

        private boolean hasWon(int seat) {
            for (int y = 0; y < cells.length; y++) {
                for (int x = 0; x < cells[y].length; x++) {
                    for (int[] way : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
                        if (run("XO".charAt(seat), x, y, way) >= k) {
                            return true;
                        }
                    }
                }
            }
            return false;
        }

        private int run(char mark, int x, int y, int[] way) {
            boolean marked = y >= 0 && y < cells.length && x < cells[y].length && cells[y][x] == mark;
            return marked ? 1 + run(mark, x + way[0], y + way[1], way) : 0;
        }
    }
}
