package agon.twenty48.champion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.twenty48.Boards;
import agon.twenty48.Twenty48State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The solver on a small problem: to make 32768 within a few moves, by a chain of merges that is nearly ready. */
class EndgameSolverTest {
    private static final Game GAME = Games.bundled().get("2048");
    private static final State START = GAME.parse("4096,4096,8192,16384/2,8,32,64/4,16,128,8/2,4,2,0");
    private static final long BOARD = ((Twenty48State) START).packed();
    private static final int LAST_SUM = Boards.sum(BOARD) + 8;

    private final Map<Long, Double> chances = new HashMap<>();

    @Test
    void withRoomForEveryBoardItAgreesWithPlainExpectimax() {
        assertSolvedExactly(START);
        assertSolvedExactly(GAME.parse("2048,4096,8192,16384/2048,8,32,64/4,16,128,8/2,4,2,0"));
        assertSolvedExactly(GAME.parse("0,4096,8192,16384/2,4096,32,64/4,16,128,8/8,4,2,4"));
    }

    @Test
    void everySlideThatItPlaysIsAsGoodAsAny() {
        EndgameSolver solver = solver(BOARD, LAST_SUM);
        solver.improve(sum -> Integer.MAX_VALUE);
        List<Long> visited = new ArrayList<>();
        solver.play(sum -> Integer.MAX_VALUE, (position, probability, afterstates, values, count) -> {
            visited.add(position);
            State state = EndgameTableTest.stateOf(position);
            double best = chance(state, LAST_SUM);
            state.play(Boards.direction(position, afterstates[Floats.indexOfLargest(values, count)]));
            assertThat(chance(state, LAST_SUM)).isCloseTo(best, within(1e-6));
        });
        assertThat(visited).hasSizeGreaterThan(3).startsWith(BOARD).doesNotHaveDuplicates();
    }

    private void assertSolvedExactly(State start) {
        long board = ((Twenty48State) start).packed();
        int lastSum = Boards.sum(board) + 10;
        chances.clear();
        assertThat(solver(board, lastSum).improve(sum -> Integer.MAX_VALUE))
                .isPositive()
                .isCloseTo(chance(start, lastSum), within(1e-6));
    }

    /** With a network that values every board at 1, a value is the chance of reaching the goal. */
    private static EndgameSolver solver(long start, int lastSum) {
        return new EndgameSolver(board -> 1, board -> Boards.empty(~board) != 0, new long[] {start}, lastSum);
    }

    /** Plain expectimax, by the game's own rules. */
    private double chance(State state, int lastSum) {
        if (GAME.milestone(state) == 32_768) {
            return 1;
        }
        boolean isSpawn = state.seat() == State.CHANCE;
        if (state.seat() == State.OVER || (isSpawn && Boards.sum(((Twenty48State) state).packed()) > lastSum)) {
            return 0;
        }
        Double known = chances.get(state.key());
        if (known != null) {
            return known;
        }
        double value = 0;
        for (int move : Moves.legal(GAME, state)) {
            double probability = isSpawn ? state.probability(move) : 1;
            state.play(move);
            double after = chance(state, lastSum);
            state.undo();
            value = isSpawn ? value + probability * after : Math.max(value, after);
        }
        chances.put(state.key(), value);
        return value;
    }
}
