package agon.sudoku;

import static agon.sudoku.Units.CELLS;
import static agon.sudoku.Units.SIDE;

import agon.game.Evaluator;
import agon.game.Game;
import agon.game.GameType;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.grid.Grid;
import agon.grid.Size;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sudoku. A match ends when no digit can be written, and is won if the grid is then full. */
public final class Sudoku implements Game {
    private static final Traits TRAITS = new Traits(Scoring.SOLVED, false, SudokuState.MOVE_CODES, 56, 0, "blanks");

    @AutoService(GameType.class)
    public static final class Type implements GameType {
        @Override
        public String name() {
            return "sudoku";
        }

        @Override
        public String summary() {
            return "Fill the grid so that each row, column and box has every digit.";
        }

        @Override
        public List<Option<?>> options() {
            return List.of();
        }

        @Override
        public Game create(Settings settings) {
            return new Sudoku(settings.spec());
        }
    }

    private final Spec spec;
    private final Grid grid = new Grid(new Size(SIDE, SIDE));
    private final List<String> names = IntStream.range(0, SudokuState.MOVE_CODES)
            .mapToObj(move -> (move % SIDE + 1) + "@" + grid.name(move / SIDE))
            .toList();

    private Sudoku(Spec spec) {
        this.spec = spec;
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Traits traits() {
        return TRAITS;
    }

    /** Always the same puzzle. Tournaments draw their own. */
    @Override
    public State start() {
        return SudokuGenerator.grid(SudokuGenerator.draw(new Random(1)));
    }

    @Override
    public State parse(String position) {
        return BadInput.at("position " + BadInput.quote(position), () -> {
            SudokuState state = SudokuGenerator.grid(read(position));
            if (SudokuGenerator.solutions(state.copy(), 1) == 0) {
                throw new BadInput("it is unsolvable: every way of filling it in comes to a clash");
            }
            return state;
        });
    }

    @Override
    public Optional<String> drawPosition(RandomGenerator random) {
        return Optional.of(Arrays.stream(SudokuGenerator.draw(random))
                .mapToObj(String::valueOf)
                .collect(Collectors.joining()));
    }

    @Override
    public String name(int move) {
        return names.get(move);
    }

    @Override
    public int move(String name) {
        return names.indexOf(name.toLowerCase(Locale.ROOT));
    }

    @Override
    public Map<String, Object> view(State state) {
        SudokuState digits = (SudokuState) state;
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("board", grid.draw(cell -> digits.digit(cell) == 0 ? '.' : '0' + digits.digit(cell)));
        view.put("moves", digits.movesMade());
        return view;
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return Map.of("blanks", () -> (state, seat) -> ((SudokuState) state).blanks());
    }

    private int[] read(String position) {
        String cells = position.replaceAll("[\\s/,;|\"]", "").replace('.', '0');
        if (cells.length() != CELLS) {
            throw new BadInput("it should have 81 digits, with 0 for an empty cell, and has " + cells.length());
        }
        int[] digits = cells.chars().map(character -> character - '0').toArray();
        for (int cell = 0; cell < CELLS; cell++) {
            if (digits[cell] < 0 || digits[cell] > SIDE) {
                throw new BadInput(
                        grid.name(cell) + " is " + BadInput.quote(cells.substring(cell, cell + 1)) + ", not a digit");
            }
            for (int earlier = 0; earlier < cell; earlier++) {
                if (digits[cell] != 0 && digits[cell] == digits[earlier] && Units.arePeers(cell, earlier)) {
                    throw new BadInput("it is unsolvable: the " + digits[cell] + "s at " + grid.name(earlier) + " and "
                            + grid.name(cell) + " clash");
                }
            }
        }
        return digits;
    }
}
