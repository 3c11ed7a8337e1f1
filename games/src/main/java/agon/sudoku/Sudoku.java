package agon.sudoku;

import static agon.sudoku.Units.CELLS;
import static agon.sudoku.Units.SIDE;

import agon.game.AbstractGame;
import agon.game.AbstractGameType;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.GameType;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.grid.Grid;
import agon.grid.Size;
import agon.puzzle.BoardNotation;
import agon.spec.BadInput;
import agon.spec.Settings;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sudoku. A match ends when no digit can be written, and is won if the grid is then full. */
public final class Sudoku extends AbstractGame implements BoardNotation {
    private static final Traits TRAITS = new Traits(Scoring.SOLVED, false, SudokuState.MOVE_CODES, 56, 0, "blanks");
    private static final Grid GRID = new Grid(new Size(SIDE, SIDE));

    @AutoService(GameType.class)
    public static final class Type extends AbstractGameType {

        public Type() {
            super("sudoku", "Fill the grid so that each row, column and box has every digit.");
        }

        @Override
        public Game create(Settings settings) {
            return new Sudoku(settings.spec());
        }
    }

    private Sudoku(Spec spec) {
        super(
                spec,
                1,
                TRAITS,
                IntStream.range(0, SudokuState.MOVE_CODES)
                        .mapToObj(move -> (move % SIDE + 1) + "@" + GRID.name(move / SIDE))
                        .toList());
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
    public Map<String, Object> view(State state) {
        SudokuState digits = (SudokuState) state;
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("board", GRID.draw(cell -> digits.digit(cell) == 0 ? '.' : '0' + digits.digit(cell)));
        view.put("moves", digits.movesMade());
        return view;
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return Map.of("blanks", () -> (state, seat) -> ((SudokuState) state).blanks());
    }

    @Override
    public Map<Integer, String> boardsIn(String line) {
        return Digits.gridsIn(line);
    }

    @Override
    public Optional<String> rowIn(String line) {
        return Digits.rowIn(line);
    }

    @Override
    public int rows() {
        return SIDE;
    }

    private int[] read(String position) {
        String cells = Digits.of(position);
        if (cells.length() != CELLS) {
            throw new BadInput("it should have 81 digits, with 0 for an empty cell, and has " + cells.length());
        }
        int[] digits = cells.chars().map(character -> character - '0').toArray();
        for (int cell = 0; cell < CELLS; cell++) {
            if (digits[cell] < 0 || digits[cell] > SIDE) {
                throw new BadInput(
                        GRID.name(cell) + " is " + BadInput.quote(cells.substring(cell, cell + 1)) + ", not a digit");
            }
            for (int earlier = 0; earlier < cell; earlier++) {
                if (digits[cell] != 0 && digits[cell] == digits[earlier] && Units.arePeers(cell, earlier)) {
                    throw new BadInput("it is unsolvable: the " + digits[cell] + "s at " + GRID.name(earlier) + " and "
                            + GRID.name(cell) + " clash");
                }
            }
        }
        return digits;
    }
}
