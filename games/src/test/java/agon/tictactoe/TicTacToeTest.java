package agon.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.spec.BadInput;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicTacToeTest {
    private final Game game = Games.bundled().get("tictactoe");

    @Test
    void thereAre5478PositionsOf765KindsAnd255168Matches() {
        Set<Long> positions = new HashSet<>();
        Set<Long> kinds = new HashSet<>();

        assertThat(matches(game.start(), positions, kinds)).isEqualTo(255_168);
        assertThat(positions).hasSize(5478);
        assertThat(kinds).hasSize(765);
    }

    @Test
    void aPositionEqualsTheMovesThatReachIt() {
        State played = Moves.reach(game, null, List.of("a1", "b2"));

        assertThat(game.parse("x../.o./...").key()).isEqualTo(played.key());
        assertThat(game.parse("X../.O./...:1").seat()).isEqualTo(1);
        assertThat(game.parse("XXX/OO./...").score(0)).isEqualTo(1);
        assertThat(game.parse("XOX/XOO/OXX").score(1)).isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "XX./.../...   | unclear who moves",
                "XXX/OOO/...   | both have 3 in a line",
                "X../.Q./...   | b2 is 'Q'",
                "X../../...    | row 2 has 2 squares",
                "X./..         | the position is 2x2",
                "X../.../...:2 | the seat to move"
            })
    void aMistakeInAPositionIsNamed(String position, String message) {
        assertThatThrownBy(() -> game.parse(position))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"own_lines, 5", "opp_lines, 3", "own_threats, 1", "opp_threats, 0", "own_potential, 6", "ply, 3"})
    void featuresCountTheLinesThatAreStillOpen(String feature, double value) {
        State state = game.parse("OX./.X./...");

        assertThat(game.features().get(feature).get().value(state, 0)).isEqualTo(value);
    }

    private int matches(State state, Set<Long> positions, Set<Long> kinds) {
        if (positions.add(state.key())) {
            kinds.add(game.canonicalKey(state));
        }
        int matches = state.seat() == State.OVER ? 1 : 0;
        for (int move : Moves.legal(game, state)) {
            state.play(move);
            matches += matches(state, positions, kinds);
            state.undo();
        }
        return matches;
    }
}
