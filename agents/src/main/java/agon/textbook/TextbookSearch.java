package agon.textbook;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.search.DepthSearch;
import agon.search.PrincipalVariation;
import agon.trace.Tracer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The operations that a textbook's pseudocode takes for granted, on the position that the search has reached. They also
 * count the nodes, keep the best line and feed the tracer, so that the algorithms themselves need not.
 */
abstract class TextbookSearch implements DepthSearch {
    static final double INFINITY = Double.POSITIVE_INFINITY;

    final Game game;
    final Evaluator evaluator;
    final Values values;
    final Meter meter;

    State state;

    /** The seat to move at the root, for which values are stated. */
    int searcher;

    /** How many moves lie between the root and {@link #state}. */
    int ply;

    @Nullable
    Tracer tracer;

    private final PrincipalVariation bestLine = new PrincipalVariation();
    private MoveList[] moveLists = new MoveList[0];
    private boolean usedHeuristic;

    TextbookSearch(Game game, Evaluator evaluator, Meter meter) {
        this.game = game;
        this.evaluator = evaluator;
        this.meter = meter;
        values = new Values(game);
        state = game.start();
    }

    /** The value of the root, looking so far ahead. */
    abstract double rootValue(int depth);

    /** Whether the searcher's result is known. */
    final boolean isTerminal() {
        return values.isSettled(state, searcher);
    }

    /** What a terminal position is worth to the searcher. */
    double utility() {
        return values.end(state, searcher, ply);
    }

    /** The heuristic's estimate of a position that is not terminal. */
    final double evaluate(int seat) {
        usedHeuristic = true;
        return Values.bounded(evaluator.value(state, seat));
    }

    /** The legal moves. They end early once the budget has run out, which unwinds the search. */
    MoveList moves() {
        if (ply == moveLists.length) {
            moveLists = Arrays.copyOf(moveLists, ply + 1);
            moveLists[ply] = new MoveList(game, meter);
            bestLine.reach(ply + 1);
        }
        return moveLists[ply].of(state);
    }

    final void play(int move) {
        play(move, -INFINITY, INFINITY);
    }

    /** The window is only for the trace. */
    final void play(int move, double alpha, double beta) {
        state.play(move);
        bestLine.clear(++ply);
        if (tracer != null) {
            tracer.enter(move, alpha, beta);
        }
    }

    /** Takes back the last move. What it turned out to be worth is only for the trace. */
    final void undo(double value) {
        state.undo();
        ply--;
        if (tracer != null) {
            tracer.leave(value);
        }
    }

    final void undo(double[] vector) {
        state.undo();
        ply--;
        if (tracer != null) {
            tracer.leave(Arrays.copyOf(vector, game.seats()));
        }
    }

    /** Notes that the move just taken back is the best so far in this position. */
    void markBest(int move) {
        bestLine.extend(ply, move);
    }

    @Override
    public final void begin(State root, @Nullable Tracer tracer) {
        this.tracer = tracer;
        state = root;
        searcher = root.seat();
        ply = 0;
    }

    @Override
    public final double search(int depth) {
        usedHeuristic = false;
        double value = rootValue(depth);
        return meter.stopped() ? Double.NaN : value;
    }

    @Override
    public final List<Integer> line() {
        return bestLine.fromRoot();
    }

    @Override
    public boolean isFinal(double value) {
        return !usedHeuristic;
    }

    /** The books' node counts are those of a single search. */
    @Override
    public final boolean skipsToDepth(boolean mayRunOut) {
        return true;
    }
}
