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

/** Plays a solvable game from its book, by proof or by search, and spends what time is left on setting traps. */
final class Champion implements Agent {
    private static final long SOLVER_MEMORY = 16 << 20;

    /**
     * The solver's part of a move's budget in a game whose book was solved. A larger part would starve the search in
     * openings that the book doesn't have.
     */
    private static final double AFTER_BOOK = 1.0 / 3;

    private final Game game;
    private final Book book;
    private final @Nullable Champions source;
    private final long maxNodes;
    private final Agent searcher;
    private final Solver solver;
    private final Tactics tactics;

    /** The searcher's own limit on nodes must leave the {@link #solversPart} of {@code maxNodes}. */
    Champion(Game game, Book book, @Nullable Champions source, long maxNodes, Agent searcher) {
        this.game = game;
        this.book = book;
        this.source = source;
        this.maxNodes = maxNodes;
        this.searcher = searcher;
        solver = new Solver(game, SOLVER_MEMORY, 1);
        tactics = game.tactics();
    }

    /** Of a limit on nodes, the solver gets a part only after a solved book. */
    static double solversPart(Book book) {
        return book.isSolved() ? AFTER_BOOK : 0;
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
        int strategy = tactics.winningMove(state);
        if (strategy != State.NO_MOVE) {
            return known(strategy, Outcome.WIN, 0);
        }
        if (budget.isTimed() && tactics.candidates(state, new int[game.traits().moveCodes()], 0) == 1) {
            // No proof or trap could change a forced move, and the searcher knows to be brief.
            return searcher.decide(state, budget);
        }
        boolean isProofNear = isProofNear(state, budget);
        solver.start(budget.partOfTarget(isProofNear ? 1 : AFTER_BOOK), (long) (maxNodes * AFTER_BOOK));
        Optional<Solution> proof = isProofNear || book.isSolved() ? solver.solve(state) : Optional.empty();
        if (proof.isEmpty() && isProofNear) {
            // A move that has withstood so much of a proof is right more often than that of a short search.
            return known(solver.path().get(0).move(), null, solver.nodes());
        }
        Decision first = proof.map(found -> known(found.move(), found.outcome(), solver.nodes()))
                .orElseGet(() -> search(state, budget));
        // With no keys the solver could go round in circles, where the search has found a short proof.
        if (first.value() > Values.DECIDED
                || budget.pastTarget()
                || game.exactKeys().isEmpty()) {
            return first;
        }
        // The search has stopped early at a draw or a loss, so the time left goes into setting a trap.
        solver.start(budget.partOfTarget(1), maxNodes - first.nodes());
        int move = solver.solve(state)
                .map(found -> new Traps(game, solver).best(state, found, first.move()))
                .orElse(first.move());
        return withMove(first, move, solver.nodes());
    }

    /** Further from a proof, the search made better use of the time in matches. */
    private boolean isProofNear(State state, Budget budget) {
        boolean isOnlyTimed = budget.isTimed() && maxNodes == Long.MAX_VALUE;
        return isOnlyTimed && source != null && source.solvesWithin(state, budget.targetNanos());
    }

    private Decision search(State state, Budget budget) {
        Decision searched = searcher.decide(state, budget);
        return withMove(searched, safe(state, searched.move()), solver.nodes());
    }

    /** No search sees far enough to notice that the opponent can mirror to the end, so the game is asked about that. */
    private int safe(State state, int wanted) {
        if (!allowsStrategy(state, wanted)) {
            return wanted;
        }
        return IntStream.of(Moves.legal(game, state))
                .filter(move -> !allowsStrategy(state, move))
                .boxed()
                .max(Comparator.comparingInt(move -> tactics.orderingScore(state, move)))
                .orElse(wanted);
    }

    private boolean allowsStrategy(State state, int move) {
        int seat = state.seat();
        state.play(move);
        boolean allows = state.seat() == 1 - seat && tactics.winningMove(state) != State.NO_MOVE;
        state.undo();
        return allows;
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
