package agon.sudoku;

import static java.util.Objects.requireNonNull;

import agon.game.Game;
import agon.game.SlowRules;
import agon.game.Specimens;
import agon.game.State;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@AutoService(Specimens.class)
public final class SudokuSpecimens implements Specimens {
    @Override
    public List<String> variants() {
        return List.of("sudoku");
    }

    @Override
    public SlowRules start(Game game, @Nullable String position) {
        return new Slow(new StringBuilder(requireNonNull(position).replace('0', '.')));
    }

    private record Slow(StringBuilder cells) implements SlowRules {
        @Override
        public int seat() {
            return legal().isEmpty() ? State.OVER : 0;
        }

        @Override
        public List<String> legal() {
            List<String> legal = new ArrayList<>();
            for (int row = 0; row < 9; row++) {
                for (int column = 0; column < 9; column++) {
                    for (char digit = '1'; digit <= '9'; digit++) {
                        if (at(row, column) == '.' && fits(digit, row, column)) {
                            legal.add(digit + "@" + (char) ('a' + column) + (row + 1));
                        }
                    }
                }
            }
            return legal;
        }

        @Override
        public void play(String move) {
            cells.setCharAt(9 * (move.charAt(3) - '1') + move.charAt(2) - 'a', move.charAt(0));
        }

        @Override
        public List<?> board() {
            return IntStream.range(0, 9)
                    .mapToObj(row -> cells.substring(9 * row, 9 * row + 9))
                    .toList();
        }

        @Override
        public double score(int seat) {
            return cells.indexOf(".") < 0 ? 1 : 0;
        }

        private boolean fits(char digit, int row, int column) {
            return IntStream.range(0, 9)
                    .noneMatch(i -> at(row, i) == digit
                            || at(i, column) == digit
                            || at(row - row % 3 + i / 3, column - column % 3 + i % 3) == digit);
        }

        private char at(int row, int column) {
            return cells.charAt(9 * row + column);
        }
    }
}
