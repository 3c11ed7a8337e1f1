package agon.negamax;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Moves;
import agon.game.State;
import agon.game.Tactics;
import agon.search.BusyPositions;
import agon.search.DepthSearch;
import agon.search.PrincipalVariation;
import agon.trace.Tracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Full-width, fail-soft alpha-beta, with values for the seat to move. Heuristics always evaluate for the seat at the root, as they
 * do in minimax, and the other seat takes the negative. This class is a template for {@link agon.jit.Clones}.
 * A clone would share a superclass with all the others, so what {@link SelectiveNegamax} has in common with it is here.
 */
class Negamax implements DepthSearch {
    /** Even, because most heuristics favour whoever moved last, so values an odd distance apart don't compare. */
    private static final int REDUCTION = 2;

    /** Moves after the first quarter are reduced, which matches showed to suit queens and knights alike. */
    private static final int UNREDUCED_PART = 4;

    /** Near the leaves, if the best few moves refute nothing the rest seldom do, and cost less to try than to sort. */
    private static final int CHEAP_DEPTH = 3;

    private static final int SORTED_WHEN_CHEAP = 3;

    /** A shallower search is over before threads could share it out. */
    private static final int SHARED_DEPTH = 5;

    final IdSettings settings;
    final Meter meter;
    final TranspositionTable table;
    final PrincipalVariation bestLine = new PrincipalVariation();
    final boolean scouts;

    State root;
    int rootSeat;

    /** How often this iteration has relied on a heuristic. A search during which this stays the same is a proof. */
    long heuristicLeaves;

    private final Evaluator evaluator;
    private final Values values;
    private final Tactics tactics;

    /** It is null where this thread shares out no moves. */
    private final @Nullable BusyPositions busy;

    private final MoveOrder moves;
    private final boolean reductions;
    private final boolean endgames;

    private @Nullable Tracer tracer;

    /** The best comes first. */
    private int[] rootMoves = {};

    Negamax(IdSettings settings, Evaluator evaluator, Meter meter, long[] tableWords, @Nullable BusyPositions busy) {
        this.settings = settings;
        this.evaluator = evaluator;
        this.meter = meter;
        tactics = settings.game().tactics();
        table = new TranspositionTable(settings, tactics, tableWords);
        moves = new MoveOrder(settings, tactics);
        this.busy = busy;
        values = new Values(settings.game());
        root = settings.game().start();
        scouts = settings.uses(Technique.PVS);
        reductions = settings.uses(Technique.REDUCTIONS);
        endgames = settings.uses(Technique.ENDGAME);
    }

    @Override
    public void reset() {
        table.forget();
        moves.forget();
    }

    @Override
    public void begin(State root, @Nullable Tracer tracer) {
        this.root = root;
        this.tracer = tracer;
        rootSeat = root.seat();
        rootMoves = listRootMoves();
    }

    /** The moves to search at the root. It also readies the table, which looks for mirror images only if they occur there. */
    int[] listRootMoves() {
        int[] legal = Moves.legal(settings.game(), root);
        int[] distinct = settings.distinctMoves(root, legal, evaluator);
        table.begin(rootSeat, distinct.length < legal.length);
        return distinct;
    }

    /** The best move of the last depth is searched first, so even an unfinished search can only improve on it. */
    @Override
    public double search(int depth) {
        bestLine.reach(depth);
        heuristicLeaves = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < rootMoves.length && !meter.stopped(); i++) {
            int move = rootMoves[i];
            double value = tryRootMove(move, i, depth, best);
            if (value > best) {
                best = value;
                bestLine.extend(0, move);
                System.arraycopy(rootMoves, 0, rootMoves, 1, i);
                rootMoves[0] = move;
            }
        }
        return Double.isFinite(best) ? best : Double.NaN;
    }

    @Override
    public List<Integer> line() {
        return bestLine.fromRoot();
    }

    /** Any win will do. A reduction may be hiding a quicker loss, so the search for the longest defence goes on. */
    @Override
    public boolean isFinal(double value) {
        return heuristicLeaves == 0
                || (Values.isDecided(value) && (value > 0 || settings.limits().hasDepth()));
    }

    /** The shallower searches more than pay for themselves, by ordering the moves of the next. */
    @Override
    public boolean skipsToDepth(boolean mayRunOut) {
        return false;
    }

    double tryRootMove(int move, int order, int depth, double alpha) {
        MoveEffort effort = order == 0 ? MoveEffort.FULL : MoveEffort.SCOUT;
        return tryMove(root, move, effort, depth, alpha, Double.POSITIVE_INFINITY, 0);
    }

    /** Whether every move of a position with this depth left leads to a leaf. */
    boolean isLastPly(int depth) {
        return depth == 1;
    }

    private double tryMove(State state, int move, MoveEffort effort, int depth, double alpha, double beta, int ply) {
        int searched = reductions && effort == MoveEffort.REDUCED && depth > REDUCTION + 1 ? depth - REDUCTION : depth;
        boolean scouting = searched < depth || (scouts && effort != MoveEffort.FULL && depth > 1);
        return searchInStages(state, move, scouting, searched, depth, alpha, beta, ply);
    }

    /**
     * What a move is worth to the seat that makes it. The cheapest search comes first, and a fuller one follows only if
     * the move seems better than alpha. If the meter stops, this is what the move has been proved to be worth, or alpha.
     */
    final double searchInStages(
            State state, int move, boolean scouting, int firstDepth, int depth, double alpha, double beta, int ply) {
        int searched = firstDepth;
        double upper = scouting ? Math.nextUp(alpha) : beta;
        double proved = alpha;
        while (true) {
            double value = visit(state, move, searched, alpha, upper, ply);
            if (meter.stopped()) {
                bestLine.clear(ply + 1);
                return proved;
            }
            if (value <= alpha || (searched == depth && (upper == beta || value >= beta))) {
                return value;
            }
            proved = searched == depth ? value : alpha;
            upper = searched < depth && scouts ? upper : beta;
            searched = depth;
        }
    }

    /** Seats need not alternate, so the window is turned round only when the seat changes. */
    private double visit(State state, int move, int depth, double alpha, double beta, int ply) {
        bestLine.clear(ply + 1);
        if (isLastPly(depth)) {
            return evaluate(state, move, alpha, beta, ply);
        }
        if (!meter.visit()) {
            return alpha;
        }
        int seat = state.seat();
        state.play(move);
        enter(move, seat, alpha, beta);
        double value;
        if (state.seat() == State.OVER) {
            value = forSeat(seat, values.end(state, rootSeat, ply + 1));
        } else {
            boolean same = state.seat() == seat;
            double seen = negamax(state, depth - 1, same ? alpha : -beta, same ? beta : -alpha, ply + 1);
            value = same ? seen : -seen;
        }
        leave(seat, value);
        state.undo();
        return value;
    }

    private double negamax(State state, int depth, double alpha, double beta, int ply) {
        if (isLastPly(depth)) {
            return searchLastPly(state, alpha, beta, ply);
        }
        // Mate-distance pruning: the match can't end before the next ply, and a quicker end is already known.
        if (alpha >= Values.win(ply + 1) || beta <= Values.loss(ply + 1)) {
            return shortcut("mate distance", alpha > 0 ? Values.win(ply + 1) : Values.loss(ply + 1));
        }
        long key = table.key(state, depth, ply);
        table.find(key, depth);
        if (table.cutsOff(depth, alpha, beta, ply)) {
            heuristicLeaves += table.isProven() ? 0 : 1;
            return shortcut("table", table.value(ply));
        }
        return expand(state, key, depth, alpha, beta, ply);
    }

    /** The value of a position that the table has just been asked about, and could not settle. */
    double expand(State state, long key, int depth, double alpha, double beta, int ply) {
        double exact = exactValue(state, key, depth, ply);
        return Double.isNaN(exact) ? searchMoves(state, key, table.best(), depth, alpha, beta, ply) : exact;
    }

    /** The win or loss that the game's tactics know of, or NaN. */
    final double exactValue(State state, long key, int depth, int ply) {
        if (!endgames) {
            return Double.NaN;
        }
        int plies = tactics.exactResult(state);
        meter.add(tactics.nodesVisited());
        if (plies == Tactics.UNKNOWN) {
            return Double.NaN;
        }
        double value = plies > 0 ? Values.win(ply + plies) : Values.loss(ply - plies);
        table.store(key, value, -Values.WIN, Values.WIN, true, depth, 0, ply);
        return value;
    }

    private double searchMoves(State state, long key, int tableMove, int depth, double alpha, double beta, int ply) {
        int count = moves.generate(state, ply);
        int seat = state.seat();
        long leavesBefore = heuristicLeaves;
        double best = Double.NEGATIVE_INFINITY;
        int bestIndex = 0;
        int sorted = depth <= CHEAP_DEPTH ? SORTED_WHEN_CHEAP : Integer.MAX_VALUE;
        int end = count;
        int index = 0;
        for (int order = 0; order < end; order++) {
            index = order < sorted
                    ? moves.next(state, depth, ply, order, tableMove)
                    : moves.nextInList(ply, order == sorted ? -1 : index);
            int move = moves.move(ply, index);
            BusyPositions claims = depth >= SHARED_DEPTH && key != 0 && order > 0 && order < count ? busy : null;
            if (claims != null && !claims.claim(key + move)) {
                // Another thread is searching this move, and will leave its result in the table.
                moves.postpone(ply, index);
                end++;
                continue;
            }
            MoveEffort effort = order == 0
                    ? MoveEffort.FULL
                    : order < count / UNREDUCED_PART ? MoveEffort.SCOUT : MoveEffort.REDUCED;
            double value = tryMove(state, move, effort, depth, best > alpha ? best : alpha, beta, ply);
            if (claims != null) {
                claims.release(key + move);
            }
            if (meter.stopped()) {
                return alpha;
            }
            if (value > best) {
                best = value;
                bestIndex = value > alpha || order == 0 ? index : bestIndex;
                noteBest(move, value, alpha, beta, ply);
            }
            moves.noteResult(seat, move, depth, value >= beta);
            if (best >= beta) break; // beta cut-off
        }
        table.store(key, best, alpha, beta, heuristicLeaves == leavesBefore, depth, bestIndex, ply);
        return best;
    }

    /** Most nodes are here, where evaluating a move costs less than looking it up or ordering it would. */
    private double searchLastPly(State state, double alpha, double beta, int ply) {
        int killer = moves.killer(ply);
        boolean hasKiller = killer != State.NO_MOVE && tactics.isLegal(state, killer);
        double best = hasKiller ? evaluate(state, killer, alpha, beta, ply) : Double.NEGATIVE_INFINITY;
        if (best >= beta) {
            return best;
        }
        int bestMove = killer;
        int count = moves.generate(state, ply);
        for (int index = 0; index < count; index++) {
            int move = moves.move(ply, index);
            double value = hasKiller && move == killer ? best : evaluate(state, move, alpha, beta, ply);
            if (value > best) {
                best = value;
                bestMove = move;
            }
            if (best >= beta) break; // beta cut-off
        }
        bestLine.clear(ply + 1);
        noteBest(bestMove, best, alpha, beta, ply);
        return best;
    }

    /** The value of a move that leads to a leaf. It is apart from {@link #visit} because the JVM inlines only what doesn't recurse. */
    private double evaluate(State state, int move, double alpha, double beta, int ply) {
        if (!meter.visit()) {
            return alpha;
        }
        int seat = state.seat();
        state.play(move);
        enter(move, seat, alpha, beta);
        double value;
        if (state.seat() == State.OVER) {
            value = forSeat(seat, values.end(state, rootSeat, ply + 1));
        } else {
            heuristicLeaves++;
            value = forSeat(seat, Values.bounded(evaluator.value(state, rootSeat)));
        }
        leave(seat, value);
        state.undo();
        return value;
    }

    final void noteBest(int move, double value, double alpha, double beta, int ply) {
        if (value >= beta) {
            moves.noteKiller(ply, move);
        } else if (value > alpha) {
            bestLine.extend(ply, move);
        }
    }

    /** Turns the root's value into a seat's, or back. */
    final double forSeat(int seat, double value) {
        return seat == rootSeat ? value : -value;
    }

    private void enter(int move, int seat, double alpha, double beta) {
        if (tracer != null) {
            double low = seat == rootSeat ? alpha : -beta;
            double high = seat == rootSeat ? beta : -alpha;
            // A null window is shown as the one value that it tests.
            double tested = high == 0 ? 0 : low;
            boolean closed = high == Math.nextUp(low);
            tracer.enter(move, closed ? tested : low, closed ? tested : high);
        }
    }

    private double shortcut(String source, double value) {
        if (tracer != null) {
            tracer.shortcut(source);
        }
        return value;
    }

    private void leave(int seat, double value) {
        if (tracer != null) {
            tracer.leave(forSeat(seat, value));
        }
    }
}
