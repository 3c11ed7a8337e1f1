package example;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Looks two plies ahead for the end of the match, and knows nothing else of the game. */
final class Careful implements Agent {
    private final Game game;
    private SplittableRandom random = new SplittableRandom(0);

    Careful(Game game) {
        this.game = game;
    }

    @Override
    public void reset(long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public Decision decide(State own, Budget budget) {
        int[] choices = winningMoves(own);
        if (choices.length == 0) {
            choices = Arrays.stream(Moves.legal(game, own))
                    .filter(move -> isSafe(own, move))
                    .toArray();
        }
        if (choices.length == 0) {
            choices = Moves.legal(game, own);
        }
        return Decision.of(choices[random.nextInt(choices.length)]);
    }

    private int[] winningMoves(State state) {
        return Arrays.stream(Moves.legal(game, state))
                .filter(move -> wins(state, move))
                .toArray();
    }

    private static boolean wins(State state, int move) {
        int seat = state.seat();
        state.play(move);
        boolean wins = state.seat() == State.OVER && state.score(seat) == 1;
        state.undo();
        return wins;
    }

    private boolean isSafe(State state, int move) {
        state.play(move);
        boolean safe = winningMoves(state).length == 0;
        state.undo();
        return safe;
    }
}
