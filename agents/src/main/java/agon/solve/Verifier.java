package agon.solve;

import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.search.PositionKeys;
import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Checks a proof by sampling. It follows the proof to the end of the match, with random moves for the side that loses,
 * and then solves the positions on the way again, from the last one back, for as long as that is quick. That second
 * search has no table and uses nothing of the game but its rules.
 */
public final class Verifier {
    /** The most nodes that the plain search spends on one position. */
    private static final long MOST_NODES = 1_000_000;

    private final Game game;
    private final Solver solver;
    private final RandomGenerator random;
    private long nodesLeft;

    public Verifier(Game game, Solver solver, RandomGenerator random) {
        this.game = game;
        this.solver = solver;
        this.random = random;
    }

    /**
     * Checks one line, and returns how many of its positions the plain search confirmed.
     *
     * @throws BadInput if the proof is wrong
     */
    public int checkLine(State root) {
        State state = root.copy();
        Solution solution = solver.solve(state).orElseThrow();
        int seat = state.seat();
        Outcome claimed = solution.outcome();
        List<String> line = new ArrayList<>();
        while (state.seat() != State.OVER) {
            solution = solver.solve(state).orElseThrow();
            require(solution.outcome() == (state.seat() == seat ? claimed : claimed.opposite()), line);
            // The proof has only one of each set of mirror images, and another would have to be proved afresh.
            int[] legal = Moves.distinct(state, Moves.legal(game, state), next -> PositionKeys.canonical(game, next));
            int move = solution.outcome() == Outcome.LOSS ? legal[random.nextInt(legal.length)] : solution.move();
            line.add(game.name(move));
            state.play(move);
        }
        require(Outcome.ofSign(Outcome.sign(game, state, seat)) == claimed, line);
        int confirmed = 0;
        for (; confirmed < line.size(); confirmed++) {
            state.undo();
            nodesLeft = MOST_NODES;
            int result = plainResult(state, seat);
            if (nodesLeft < 0) {
                break;
            }
            require(Outcome.ofSign(result) == claimed, line.subList(0, line.size() - confirmed - 1));
        }
        return confirmed;
    }

    /** Minimax for a seat, which skips a move only after finding one that wins. */
    private int plainResult(State state, int seat) {
        if (state.seat() == State.OVER) {
            return Outcome.sign(game, state, seat);
        }
        int side = state.seat() == seat ? 1 : -1;
        int best = -1;
        for (int move : Moves.legal(game, state)) {
            if (best < 1 && --nodesLeft >= 0) {
                state.play(move);
                best = Math.max(best, side * plainResult(state, seat));
                state.undo();
            }
        }
        return side * best;
    }

    private static void require(boolean agrees, List<String> line) {
        if (!agrees) {
            throw new BadInput("the proof is wrong after the moves " + line
                    + ". Its saved file was changed, or the solver or the game's tactics have a bug");
        }
    }
}
