package agon.connect4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.spec.BadInput;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectFourTest {
    private static final Games GAMES = Games.bundled();

    private final Game game = GAMES.get("connect4:size=5x4");

    @Test
    void aPositionEqualsTheMovesThatReachItAndSharesAKeyWithItsMirrorImage() {
        State played = Moves.reach(game, null, List.of("b", "B", "e"));

        assertThat(game.parse("...../...../.o.../.x..x").key()).isEqualTo(played.key());
        assertThat(game.canonicalKey(game.parse("...../...../...O./X..X."))).isEqualTo(game.canonicalKey(played));
        assertThat(game.canonicalKey(game.parse("...../...../O..../X..X."))).isNotEqualTo(game.canonicalKey(played));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ":0", ":1"})
    void aDrawnLineHasWonWhoeverIsSaidToMove(String seat) {
        State won = game.parse("...../...../OOO../XXXX." + seat);

        assertThat(won.seat()).isEqualTo(State.OVER);
        assertThat(List.of(won.score(0), won.score(1))).containsExactly(1.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5x4 | ...../...../...../XX... | unclear who moves",
                "5x4 | ...../...../OOOO./XXXX. | both have 4 in a line",
                "5x4 | ..X../...../...../..... | c1 would fall",
                "8x8 | .                       | at most 64",
                "3x6 | .                       | at least 4x4"
            })
    void aMistakeInASizeOrAPositionIsNamed(String size, String position, String message) {
        assertThatThrownBy(() -> GAMES.get("connect4:size=" + size).parse(position))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7x6", "8x7", "4x15"})
    void featuresAreThoseOfTheSameBoardInTicTacToe(String size) {
        Game falling = GAMES.get("connect4:size=" + size);
        Game flat = GAMES.get("tictactoe:k=4,size=" + size);
        SplittableRandom random = new SplittableRandom(1);
        for (int match = 0; match < 5; match++) {
            State state = falling.start();
            while (state.seat() != State.OVER) {
                List<?> rows = (List<?>) falling.view(state).get("board");
                State same = flat.parse(
                        String.join("/", rows.stream().map(String::valueOf).toList()));
                flat.features()
                        .forEach((name, feature) -> assertThat(
                                        falling.features().get(name).get().value(state, 1))
                                .as(name)
                                .isEqualTo(feature.get().value(same, 1)));
                state.play(Moves.random(state, new int[8], random));
            }
        }
    }

    @Test
    void theCentreIsTheMiddleColumnOrTwo() {
        Game even = GAMES.get("connect4:size=4x4");

        assertThat(even.features().get("own_centre").get().value(even.parse("..../..../.XO./XOXO"), 0))
                .isEqualTo(2);
        assertThat(game.features().get("opp_centre").get().value(game.parse("...../...../.XO../XOXO."), 0))
                .isEqualTo(1);
    }
}
