package agon.champion;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Values;
import agon.book.Book;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.game.Tactics;
import agon.solve.Outcome;
import agon.solve.Solution;
import agon.solve.Solver;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a solvable game from its book if it can, else by proof, and only else by a heuristic search. */
final class Champion implements Agent {
    private static final long SOLVER_MEMORY = 16 << 20;

    /** Of a move's budget, where a solved book has brought the proof within reach. */
    private static final double AFTER_BOOK = 0.8;

    /** Of a move's budget otherwise. */
    private static final double ON_SPEC = Double.parseDouble(System.getProperty("x.share", "0.1"));

    private final Game game;
    private final Book book;
    private final long proofNodes;
    private final Agent searcher;
    private final Solver solver;
    private final Tactics tactics;

    Champion(Game game, Book book, long proofNodes, Agent searcher) {
        this.game = game;
        this.book = book;
        this.proofNodes = proofNodes;
        this.searcher = searcher;
        solver = new Solver(game, SOLVER_MEMORY, 1);
        tactics = game.tactics();
    }

    static double solversShare(Book book) {
        return book.isSolved() ? AFTER_BOOK : ON_SPEC;
    }

    @Override
    public void reset(long seed) {
        solver.forget();
        searcher.reset(seed);
    }

    @Override
    public Decision decide(State own, Budget budget) {
        return book.find(game, own)
                .map(advice -> known(advice.move(), advice.outcome(), 0))
                .orElseGet(() -> think(own, budget));
    }

    private Decision think(State state, Budget budget) {
        solver.start(part(budget, solversShare(book)), proofNodes);
        Optional<Solution> proof = solver.solve(state);
        long nodes = solver.nodes();
        if (proof.isEmpty()) {
            Decision searched = searcher.decide(state, budget);
            if (searched.value() > -Values.DECIDED) {
                return withMove(searched, safe(state, searched.move()), nodes);
            }
            Solution lost = new Solution(Outcome.LOSS, searched.move());
            return withMove(searched, trap(state, lost, budget, nodes), nodes + solver.nodes());
        }
        Outcome outcome = proof.get().outcome();
        if (outcome == Outcome.WIN) {
            return known(proof.get().move(), outcome, nodes);
        }
        int move = trap(state, proof.get(), budget, nodes);
        return known(move, outcome, nodes + solver.nodes());
    }

    private int trap(State state, Solution solution, Budget budget, long nodesSpent) {
        solver.start(part(budget, 1), proofNodes - nodesSpent);
        return new Traps(game, solver).best(state, solution);
    }

    /** No search sees far enough to notice that the opponent can mirror to the end, so that is checked apart. */
    private int safe(State state, int wanted) {
        if (!allowsStrategy(state, wanted)) {
            return wanted;
        }
        return IntStream.of(Moves.legal(game, state))
                .filter(move -> !allowsStrategy(state, move))
                .boxed()
                .max(Comparator.comparingInt(move -> tactics.promise(state, move)))
                .orElse(wanted);
    }

    private boolean allowsStrategy(State state, int move) {
        int seat = state.seat();
        state.play(move);
        boolean allows = state.seat() == 1 - seat && tactics.winningMove(state) != State.NO_MOVE;
        state.undo();
        return allows;
    }

    private static Budget part(Budget budget, double share) {
        long nanos = budget.isTimed() ? (long) (budget.targetNanos() * share) : Long.MAX_VALUE;
        return new Budget(nanos, nanos, budget.stopwatch());
    }

    private static Decision withMove(Decision searched, int move, long moreNodes) {
        List<Integer> line = move == searched.move() ? searched.line() : List.of(move);
        return new Decision(move, searched.value(), searched.depth(), searched.nodes() + moreNodes, line);
    }

    private static Decision known(int move, @Nullable Outcome outcome, long nodes) {
        double value = outcome == null
                ? Double.NaN
                : switch (outcome) {
                    case WIN -> Values.win(0);
                    case DRAW -> 0;
                    case LOSS -> Values.loss(0);
                };
        return new Decision(move, value, 0, nodes, List.of(move));
    }
}
