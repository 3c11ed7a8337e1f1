package agon.deepening;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.State;
import agon.game.Tactics;

/**
 * Fail-soft alpha-beta, with values for the seat to move. Heuristics always judge for the seat at the root, as minimax
 * has them do, and the other seat takes the negative.
 */
final class Negamax implements TreeSearch {
    private static final int FIRST_REDUCED = Integer.getInteger("x.fr", 3);
    private static final int REDUCTION = Integer.getInteger("x.r", 2);
    private static final int RD = Integer.getInteger("x.rd", 4);
    private static final int ED = Integer.getInteger("x.ed", 2);
    private static final int EXT = Integer.getInteger("x.ext", 1);

    private final Evaluator evaluator;
    private final Values values;
    private final Tactics tactics;
    private final Meter meter;
    private final Memory memory;
    private final MoveOrder moves;
    private final Lines lines;
    private final boolean scouts;
    private final boolean extensions;
    private final boolean reductions;
    private final boolean endgames;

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
        extensions = setup.uses(Technique.EXTENSIONS);
        reductions = setup.uses(Technique.REDUCTIONS);
        endgames = setup.uses(Technique.ENDGAME);
    }

    @Override
    public void begin(State root) {
        rootSeat = root.seat();
    }

    @Override
    public long guesses() {
        return guesses;
    }

    @Override
    public double tryMove(State state, int move, int order, int depth, double alpha, double beta, int ply) {
        if (!meter.visit()) {
            return alpha;
        }
        int seat = state.seat();
        state.play(move);
        int mover = state.seat();
        double value;
        if (mover == State.OVER || depth == 1 || ply + 1 == MAX_PLY) {
            lines.clear(ply + 1);
            value = leaf(seat, state, ply + 1);
        } else {
            value = probe(state, mover == seat, order, depth - 1, alpha, beta, ply + 1);
        }
        state.undo();
        return value;
    }

    /** Asks the cheapest question first, and a dearer one only if the move seems better than the best so far. */
    private double probe(State state, boolean sameSeat, int order, int depth, double alpha, double beta, int ply) {
        int reach = reductions && order >= FIRST_REDUCED && depth >= RD - 1 && ply > 1 ? depth - REDUCTION : depth;
        double ceiling = reach < depth || (scouts && order > 0) ? Math.nextUp(alpha) : beta;
        while (true) {
            double seen = search(state, reach, sameSeat ? alpha : -ceiling, sameSeat ? ceiling : -alpha, ply);
            double value = sameSeat ? seen : -seen;
            if (value <= alpha || (reach == depth && (ceiling == beta || value >= beta))) {
                return value;
            }
            ceiling = reach < depth && scouts ? ceiling : beta;
            reach = depth;
        }
    }

    private double leaf(int seat, State state, int ply) {
        double value;
        if (state.seat() == State.OVER) {
            value = values.end(state, rootSeat, ply);
        } else {
            guesses++;
            value = Values.bounded(evaluator.value(state, rootSeat));
        }
        return seat == rootSeat ? value : -value;
    }

    private double search(State state, int depth, double alpha, double beta, int ply) {
        lines.clear(ply);
        if (depth == 1) {
            return searchLastPly(state, alpha, beta, ply);
        }
        long key = memory.key(state, ply);
        int entry = memory.find(key);
        if (memory.settles(entry, depth, alpha, beta, ply)) {
            guesses += memory.isProven(entry) ? 0 : 1;
            return memory.value(entry, ply);
        }
        if (endgames && depth >= ED) {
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
        int reach = extensions && (((EXT & 1) != 0 && count == 1) || ((EXT & 2) != 0 && !tactics.isQuiet(state)))
                ? depth + 1
                : depth;
        int seat = state.seat();
        long guessesBefore = guesses;
        double best = Double.NEGATIVE_INFINITY;
        int bestIndex = 0;
        for (int order = 0; order < count && best < beta; order++) {
            int index = moves.next(state, ply, order, remembered, depth);
            int move = moves.move(ply, index);
            double value = tryMove(state, move, order, reach, best > alpha ? best : alpha, beta, ply);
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
        double best = hasKiller ? judge(state, killer, ply) : Double.NEGATIVE_INFINITY;
        if (best >= beta) {
            return best;
        }
        int bestMove = killer;
        int count = moves.generate(state, ply);
        for (int index = 0; index < count && best < beta; index++) {
            int move = moves.move(ply, index);
            double value = hasKiller && move == killer ? best : judge(state, move, ply);
            if (value > best) {
                best = value;
                bestMove = move;
            }
        }
        lines.clear(ply + 1);
        noteBest(bestMove, best, alpha, beta, ply);
        return best;
    }

    private double judge(State state, int move, int ply) {
        if (!meter.visit()) {
            return 0;
        }
        int seat = state.seat();
        state.play(move);
        double value = leaf(seat, state, ply + 1);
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
}
