package agon.puzzle;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.spec.BadInput;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleInputTest {
    private static final Games GAMES = Games.bundled();
    private static final String EMPTY_ROWS = "0".repeat(63);

    @ParameterizedTest
    @ValueSource(strings = {"1,2,5/3,4,0/6,7,8", "1,2,5,3,4,0,6,7,8", "1 2 5 / 3 4 0 / 6 7 8", "1;2;5;3;4;0;6;7;8;"})
    void theBlankMovesToTheFirstCellHoweverTheTilesAreWritten(String position) {
        State end = Moves.reach(GAMES.get("sliding"), position, List.of("up", "left", "left"));
        assertThat(end.seat()).isEqualTo(State.OVER);
        assertThat(end.score(0)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sliding | 0,2,1/3,4,5/6,7,8 | unsolvable",
                "sliding:size=4x4 | 0,1,2,3/4,5,6,7/8,9,10,11/12,13,15,14 | goal 0,1,2,3/4,5,6,7/8,9,10,11/12,13,14,15",
                "sliding:size=4x4 | 1,2,3,4/5,6,7,8/9,10,11,12/13,14,0,15 | sliding:size=4x4,goal=last",
                "sliding:goal=last | 2,8,3/1,6,4/7,0,5 | add goal= to the game",
                "sliding | 1,2,5/3,4,0/6,7,7 | c3: tile 7 is there twice",
                "sliding | 1,2,5/3,4,0/6,7,9 | from 0 to 8",
                "sliding | 1,2/3,0 | size=3x3 needs 9",
                "sliding:size=3x2 | 1,2/3,0/4,5 | each row should have 3",
                "jugs | 5,0 | jug a holds 4 litres",
                "jugs | 1 | each of 2 jugs",
                "jugs:start=4+3,tap=false | 1+0 | unsolvable",
                "sudoku | 123 | 81 digits"
            })
    void aBadPositionIsRefusedWithItsCause(String game, String position, String message) {
        assertRefused(() -> GAMES.get(game).parse(position), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sliding:goal=1+2+0 | goal of sliding: it has 3 numbers",
                "sliding:size=5x5 | sides of 2 to 4",
                "jugs:capacities=4+2,goal=1+any | unsolvable: no moves lead from 0+0",
                "jugs:limit=5 | within the limit of 5 moves",
                "jugs:goal=1+1+1 | lists 3 jugs",
                "jugs:capacities=4 | 2 to 6 jugs",
                "jugs:capacities=999+999+999 | limit"
            })
    void aBadSpecIsRefusedWithItsCause(String game, String message) {
        assertRefused(() -> GAMES.get(game), message);
    }

    @Test
    void everyWayToWriteOneGoalGivesTheSameSpec() {
        assertThat(GAMES.get("sliding:goal=First").spec()).hasToString("sliding:size=3x3,limit=1000");
        assertThat(GAMES.get("sliding:size=2x2,goal=1+2+3+0").spec())
                .hasToString("sliding:size=2x2,goal=last,limit=1000");
    }

    @Test
    void aSudokuIsRefusedForAClashOrForHavingNoSolution() {
        Game sudoku = GAMES.get("sudoku");
        assertRefused(() -> sudoku.parse("500000000" + "050000000" + EMPTY_ROWS), "5s at a1 and b2 clash");
        assertRefused(() -> sudoku.parse("123456780" + "000000009" + EMPTY_ROWS), "unsolvable");
        assertRefused(() -> sudoku.parse("12345678z" + "000000000" + EMPTY_ROWS), "i1 is 'z'");
        // From Peter Norvig's essay on Sudoku, where it takes his solver 24 minutes to refute.
        String sparse = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
        assertRefused(() -> sudoku.parse(sparse), "unsolvable");
    }

    @Test
    void aMatchEndsUnsolvedAtTheMoveLimitAlsoInACopy() {
        Game game = GAMES.get("sliding:limit=2");
        State state = Moves.reach(game, "1,2,5/3,4,0/6,7,8", List.of("up")).copy();
        state.play(game.move("left"));
        assertThat(state.seat()).isEqualTo(State.OVER);
        assertThat(state.score(0)).isZero();
        assertThat(game.view(state)).containsEntry("moves", 2);
    }

    @Test
    void linearConflictsCountOnlyTheTilesThatMustLeaveTheirLine() {
        Game game = GAMES.get("sliding");
        State state = game.parse("0,2,1/5,4,3/6,7,8");
        Map.of("misplaced", 4, "manhattan", 6, "conflicts", 12)
                .forEach((name, value) -> assertThat(
                                requireNonNull(game.features().get(name)).get().value(state, 0))
                        .isEqualTo((double) value));
    }

    private static void assertRefused(Runnable reading, String message) {
        assertThatThrownBy(reading::run).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }
}
