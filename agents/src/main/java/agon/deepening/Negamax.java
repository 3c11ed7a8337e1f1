package agon.deepening;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.State;
import agon.game.Tactics;
import agon.trace.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * Fail-soft alpha-beta, with values for the seat to move. Heuristics always judge for the seat at the root, as minimax
 * has them do, and the other seat takes the negative.
 */
final class Negamax implements TreeSearch {
    /** Even, because most heuristics favour whoever moved last, so values an odd distance apart don't compare. */
    private static final int REDUCTION = 2;

    /** Moves after the first quarter are reduced, which matches showed to suit queens and knights alike. */
    private static final int UNREDUCED_PART = 4;

    /** Near the leaves, if the best few moves refute nothing the rest seldom do, and cost less to try than to sort. */
    private static final int CHEAP_DEPTH = 3;

    private static final int SORTED_WHEN_CHEAP = 3;

    private final Evaluator evaluator;
    private final Values values;
    private final Tactics tactics;
    private final Meter meter;
    private final Memory memory;
    private final MoveOrder moves;
    private final Lines lines;
    private final boolean scouts;
    private final boolean reductions;
    private final boolean endgames;

    private @Nullable Tracer tracer;
    private int rootSeat;
    private long guesses;

    Negamax(Setup setup, Evaluator evaluator, Meter meter, Memory memory, MoveOrder moves, Lines lines) {
        this.evaluator = evaluator;
        this.meter = meter;
        this.memory = memory;
        this.moves = moves;
        this.lines = lines;
        values = new Values(setup.game());
        tactics = setup.game().tactics();
        scouts = setup.uses(Technique.PVS);
        reductions = setup.uses(Technique.REDUCTIONS);
        endgames = setup.uses(Technique.ENDGAME);
    }

    @Override
    public void begin(State root, @Nullable Tracer tracer) {
        this.tracer = tracer;
        rootSeat = root.seat();
    }

    @Override
    public long guesses() {
        return guesses;
    }

    /** Asks the cheapest question first, and a dearer one only if the move seems better than the best so far. */
    @Override
    public double tryMove(State state, int move, Effort effort, int depth, double alpha, double beta, int ply) {
        int reach = reductions && effort == Effort.REDUCED && depth > REDUCTION + 1 ? depth - REDUCTION : depth;
        boolean scouting = reach < depth || (scouts && effort != Effort.FULL && depth > 1);
        double ceiling = scouting ? Math.nextUp(alpha) : beta;
        double assured = alpha;
        while (true) {
            double value = visit(state, move, reach, alpha, ceiling, ply);
            if (meter.stopped()) {
                lines.clear(ply + 1);
                return assured;
            }
            if (value <= alpha || (reach == depth && (ceiling == beta || value >= beta))) {
                return value;
            }
            assured = reach == depth ? value : alpha;
            ceiling = reach < depth && scouts ? ceiling : beta;
            reach = depth;
        }
    }

    /** Seats need not alternate, so the window is turned round only when the seat changes. */
    private double visit(State state, int move, int depth, double alpha, double beta, int ply) {
        lines.clear(ply + 1);
        if (depth == 1) {
            return judge(state, move, alpha, beta, ply);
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
            double seen = search(state, depth - 1, same ? alpha : -beta, same ? beta : -alpha, ply + 1);
            value = same ? seen : -seen;
        }
        leave(seat, value);
        state.undo();
        return value;
    }

    private double search(State state, int depth, double alpha, double beta, int ply) {
        if (depth == 1) {
            return searchLastPly(state, alpha, beta, ply);
        }
        // Nothing here can end the match before the next ply, which may already be too late to matter.
        if (alpha >= Values.win(ply + 1) || beta <= Values.loss(ply + 1)) {
            return alpha > 0 ? Values.win(ply + 1) : Values.loss(ply + 1);
        }
        long key = memory.key(state, depth, ply);
        int entry = memory.find(key, depth);
        if (memory.settles(entry, depth, alpha, beta, ply)) {
            guesses += memory.isProven(entry) ? 0 : 1;
            return memory.value(entry, ply);
        }
        if (endgames) {
            int plies = tactics.forecast(state);
            meter.add(tactics.effort());
            if (plies != Tactics.UNKNOWN) {
                double value = plies > 0 ? Values.win(ply + plies) : Values.loss(ply - plies);
                memory.store(key, value, -Values.WIN, Values.WIN, true, depth, 0, ply);
                return value;
            }
        }
        return searchMoves(state, key, memory.best(entry), depth, alpha, beta, ply);
    }

    private double searchMoves(State state, long key, int remembered, int depth, double alpha, double beta, int ply) {
        int count = moves.generate(state, ply);
        int seat = state.seat();
        long guessesBefore = guesses;
        double best = Double.NEGATIVE_INFINITY;
        int bestIndex = 0;
        int sorted = depth <= CHEAP_DEPTH ? SORTED_WHEN_CHEAP : count;
        int index = 0;
        for (int order = 0; order < count && best < beta; order++) {
            index = order < sorted
                    ? moves.next(seat, ply, order, remembered)
                    : moves.nextInList(ply, order == sorted ? -1 : index);
            int move = moves.move(ply, index);
            Effort effort = order == 0 ? Effort.FULL : order < count / UNREDUCED_PART ? Effort.SCOUT : Effort.REDUCED;
            double value = tryMove(state, move, effort, depth, best > alpha ? best : alpha, beta, ply);
            if (meter.stopped()) {
                return alpha;
            }
            if (value > best) {
                best = value;
                bestIndex = value > alpha || order == 0 ? index : bestIndex;
                noteBest(move, value, alpha, beta, ply);
            }
            moves.noteResult(seat, move, depth, value >= beta);
        }
        memory.store(key, best, alpha, beta, guesses == guessesBefore, depth, bestIndex, ply);
        return best;
    }

    /** Most nodes are here, where judging a move costs less than looking it up or ordering it would. */
    private double searchLastPly(State state, double alpha, double beta, int ply) {
        int killer = moves.killer(ply);
        boolean hasKiller = killer != State.NO_MOVE && tactics.allows(state, killer);
        double best = hasKiller ? judge(state, killer, alpha, beta, ply) : Double.NEGATIVE_INFINITY;
        if (best >= beta) {
            return best;
        }
        int bestMove = killer;
        int count = moves.generate(state, ply);
        for (int index = 0; index < count && best < beta; index++) {
            int move = moves.move(ply, index);
            double value = hasKiller && move == killer ? best : judge(state, move, alpha, beta, ply);
            if (value > best) {
                best = value;
                bestMove = move;
            }
        }
        lines.clear(ply + 1);
        noteBest(bestMove, best, alpha, beta, ply);
        return best;
    }

    /** The value of a leaf. It is apart from {@link #visit} because the JVM inlines only what doesn't recurse. */
    private double judge(State state, int move, double alpha, double beta, int ply) {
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
            guesses++;
            value = forSeat(seat, Values.bounded(evaluator.value(state, rootSeat)));
        }
        leave(seat, value);
        state.undo();
        return value;
    }

    private void noteBest(int move, double value, double alpha, double beta, int ply) {
        if (value >= beta) {
            moves.noteKiller(ply, move);
        } else if (value > alpha) {
            lines.extend(ply, move);
        }
    }

    /** Turns the root's value into a seat's, or back. */
    private double forSeat(int seat, double value) {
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

    private void leave(int seat, double value) {
        if (tracer != null) {
            tracer.leave(forSeat(seat, value));
        }
    }
}
