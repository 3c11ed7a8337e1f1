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
        double justAbove = Math.nextUp(alpha);
        boolean reduced = reductions && order >= FIRST_REDUCED && depth >= RD && ply > 0;
        double value = reduced ? valueFor(seat, state, depth - 1 - REDUCTION, alpha, justAbove, ply + 1) : beta;
        boolean scouted = scouts && order > 0 && depth > 1 && justAbove < beta;
        if (value > alpha && scouted) {
            value = valueFor(seat, state, depth - 1, alpha, justAbove, ply + 1);
        }
        if (value > alpha && (!scouted || value < beta)) {
            value = valueFor(seat, state, depth - 1, alpha, beta, ply + 1);
        }
        state.undo();
        return value;
    }

    /** Seats need not alternate, so the window is turned round only when the seat changes. */
    private double valueFor(int seat, State state, int depth, double alpha, double beta, int ply) {
        lines.clear(ply);
        int mover = state.seat();
        if (mover == State.OVER || depth <= 0 || ply >= MAX_PLY) {
            return leaf(seat, state, ply);
        }
        return mover == seat ? search(state, depth, alpha, beta, ply) : -search(state, depth, -beta, -alpha, ply);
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
            int index = moves.next(state, ply, order, remembered);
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
        int count = moves.generate(state, ply);
        moves.promoteKiller(ply);
        lines.clear(ply + 1);
        int seat = state.seat();
        double best = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < count && best < beta && meter.visit(); index++) {
            int move = moves.move(ply, index);
            state.play(move);
            double value = leaf(seat, state, ply + 1);
            state.undo();
            if (value > best) {
                best = value;
                noteBest(move, value, alpha, beta, ply);
            }
        }
        return best;
    }

    private void noteBest(int move, double value, double alpha, double beta, int ply) {
        if (value >= beta) {
            moves.noteKiller(ply, move);
        } else if (value > alpha) {
            lines.extend(ply, move);
        }
    }
}
