package agon.book;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.search.PositionKeys;
import agon.solve.Outcome;
import agon.solve.Solution;
import agon.solve.Solver;
import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Works out a book's lines: one for each position of the first few plies, up to symmetry. */
public final class BookBuilder {
    /** Enough memory for the short proofs that test whether a position needs the book. */
    private static final long TRIAL_MEMORY = 16 << 20;

    private static final int MOST_OPENINGS = 1_000_000;

    private final Game game;
    private final List<List<Integer>> openings = new ArrayList<>();
    private final List<BookLine> lines = new ArrayList<>();
    private final Set<Long> visited = new HashSet<>();

    /** Every position after at most this many plies gets a line. */
    public BookBuilder(Game game, int plies) {
        this.game = game;
        openings.add(List.of());
        for (int i = 0; i < openings.size() && openings.get(i).size() < plies; i++) {
            addSuccessors(openings.get(i));
            if (openings.size() > MOST_OPENINGS) {
                throw new BadInput(
                        "there are over " + MOST_OPENINGS + " positions within " + plies + " plies: ask for fewer");
            }
        }
        openings.removeIf(moves -> reach(moves).seat() < 0);
    }

    public int openings() {
        return openings.size();
    }

    /** The moves that an agent picks, within its own limits. {@code progress} is told how many openings are done. */
    public List<BookLine> search(Agent agent, IntConsumer progress) {
        for (List<Integer> moves : openings) {
            agent.reset(0);
            int move = agent.decide(reach(moves), Budget.unlimited()).move();
            lines.add(new BookLine(names(plus(moves, move)), null));
            progress.accept(lines.size());
        }
        return lines;
    }

    /**
     * Proved moves. Beyond the openings, the winner's lines are followed against every defence until the solver needs
     * no more than {@code handover} nodes, so that a player with that many can't lose a won opening.
     */
    public List<BookLine> solve(Solver solver, long handover, IntConsumer progress) {
        Solver trial = new Solver(game, TRIAL_MEMORY, 1);
        for (int i = 0; i < openings.size(); i++) {
            follow(openings.get(i), true, solver, trial, handover);
            progress.accept(i + 1);
        }
        return lines;
    }

    private void follow(List<Integer> moves, boolean opening, Solver solver, Solver trial, long handover) {
        State state = reach(moves);
        if (!opening && (state.seat() == State.OVER || !visited.add(PositionKeys.canonical(game, state)))) {
            return;
        }
        Solution solution = solver.solve(state).orElseThrow();
        boolean lost = solution.outcome() == Outcome.LOSS;
        boolean hard = lost || isHard(state, trial, handover);
        if (opening || (hard && !lost)) {
            lines.add(new BookLine(names(plus(moves, solution.move())), solution.outcome()));
        }
        // Every move of the loser needs an answer, but the winner needs only its one move.
        int[] next = lost ? Moves.legal(game, state) : new int[] {solution.move()};
        if (hard && solution.outcome() != Outcome.DRAW) {
            IntStream.of(next).forEach(move -> follow(plus(moves, move), false, solver, trial, handover));
        }
    }

    private static boolean isHard(State state, Solver trial, long handover) {
        trial.forget();
        trial.start(Budget.unlimited(), handover);
        return trial.solve(state).isEmpty();
    }

    private void addSuccessors(List<Integer> moves) {
        State state = reach(moves);
        for (int move : Moves.legal(game, state)) {
            state.play(move);
            if (visited.add(PositionKeys.canonical(game, state))) {
                openings.add(plus(moves, move));
            }
            state.undo();
        }
    }

    private State reach(List<Integer> moves) {
        State state = game.start();
        moves.forEach(state::play);
        return state;
    }

    private List<String> names(List<Integer> moves) {
        return moves.stream().map(game::name).toList();
    }

    private static List<Integer> plus(List<Integer> moves, int move) {
        List<Integer> longer = new ArrayList<>(moves);
        longer.add(move);
        return longer;
    }
}
