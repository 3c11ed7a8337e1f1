package agon.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UctTest {
    private static final Catalog CATALOG = Catalog.bundled();

    @ParameterizedTest
    @CsvSource({"O../.O./XX., c3", "X../.O./X.., a2", "X../.../..., b2"})
    void findsTheOnlyGoodMoveAtTicTacToe(String position, String move) {
        Game game = CATALOG.game("tictactoe");
        Decision decision =
                CATALOG.agent("mcts:nodes=50000", game).create().decide(game.parse(position), Budget.unlimited());
        assertThat(game.name(decision.move())).isEqualTo(move);
        assertThat(decision.nodes()).isEqualTo(50_000);
    }

    @ParameterizedTest
    @CsvSource({"'isolation:size=5x5,slip=0.1', 10, 0.8", "'isolation:size=5x5,players=3', 10, 0.55", "2048, 1, 3000"})
    void farOutplaysRandomMoves(String spec, int matches, double leastMean) {
        Game game = CATALOG.game(spec);
        Agent agent = CATALOG.agent("mcts:nodes=3000", game).create();
        SplittableRandom random = new SplittableRandom(1);
        int[] scratch = new int[game.traits().moveCodes()];
        double total = 0;
        for (int match = 0; match < matches; match++) {
            int seat = match % game.seats();
            State state = game.start();
            while (state.seat() != State.OVER) {
                boolean own = state.seat() == seat;
                state.play(own ? agent.decide(state, Budget.unlimited()).move() : Moves.random(state, scratch, random));
            }
            total += state.score(seat);
        }
        assertThat(total / matches).isGreaterThanOrEqualTo(leastMean);
    }

    @Test
    void aDepthThatNoMatchReachesStillEndsTheSearch() {
        Game game = CATALOG.game("tictactoe");
        Agent agent = CATALOG.agent("mcts:depth=12", game).create();
        assertThat(agent.decide(game.parse("XO./XO./..."), Budget.unlimited()).value())
                .isEqualTo(1);
    }
}
