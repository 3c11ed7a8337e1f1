package agon.deepening;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.agent.Values;
import agon.deepening.TreeSearch.Effort;
import agon.game.Evaluator;
import agon.game.Moves;
import agon.game.State;
import agon.jit.Clones;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches one ply deeper each time, so that a move is always ready and each search orders the next. */
final class Deepening implements Traceable {
    private final Setup setup;
    private final Evaluator evaluator;
    private final Meter meter = new Meter();
    private final Lines lines = new Lines();
    private final Memory memory;
    private final MoveOrder order;
    private final TreeSearch search;

    /** Of the best move so far, whose line is in {@link #lines}. */
    private double value;

    Deepening(Setup setup, Evaluator evaluator) {
        this.setup = setup;
        this.evaluator = evaluator;
        memory = new Memory(setup);
        order = new MoveOrder(setup);
        List<Object> use = List.of(setup.game().spec(), evaluator.getClass());
        Class<?> clone = Clones.of(MethodHandles.lookup(), Negamax.class, use);
        search = Clones.create(clone, TreeSearch.class, setup, evaluator, meter, memory, order, lines);
        memory.forget();
    }

    @Override
    public void reset(long seed) {
        memory.forget();
        order.forget();
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        Limits limits = setup.limits();
        meter.start(budget, limits.nodes());
        int[] moves = begin(own);
        search.begin(own, tracer);
        int depth = 0;
        boolean settled = false;
        while (!settled && depth < Math.min(limits.depth(), Limits.MAX_DEPTH)) {
            long guesses = search.guesses();
            if (!searchRoot(own, moves, depth + 1, tracer)) {
                break;
            }
            depth++;
            settled = search.guesses() == guesses || isFinal();
            if (!meter.mayDeepen() || (moves.length == 1 && budget.keepsUnusedTime())) {
                break;
            }
        }
        int reached = settled && limits.hasDepth() ? limits.depth() : depth;
        return new Decision(moves[0], value + 0.0, reached, meter.nodes(), lines.fromRoot());
    }

    /** Returns the moves worth searching. */
    private int[] begin(State root) {
        int[] legal = Moves.legal(setup.game(), root);
        int[] moves = setup.uses(Technique.SYMMETRY) ? withoutMirrorImages(root, legal) : legal;
        memory.begin(root.seat(), moves.length < legal.length);
        value = Double.NaN;
        lines.clear(1);
        lines.extend(0, moves[0]);
        return moves;
    }

    /** A formula may tell left from right, and then a mirror image is a move of its own. */
    private int[] withoutMirrorImages(State root, int[] legal) {
        int seat = root.seat();
        return Moves.distinct(root, legal, next -> {
            double seen = next.seat() == State.OVER ? next.score(seat) : evaluator.value(next, seat);
            return setup.game().canonicalKey(next) ^ Double.doubleToLongBits(seen);
        });
    }

    /**
     * Brings the best move to the front. The last best is searched first, so even an unfinished search can only improve
     * on it.
     *
     * @return whether every move was searched
     */
    private boolean searchRoot(State root, int[] moves, int depth, @Nullable Tracer tracer) {
        if (tracer != null) {
            tracer.enter(State.NO_MOVE);
        }
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < moves.length; i++) {
            int move = moves[i];
            Effort effort = i == 0 ? Effort.FULL : Effort.SCOUT;
            double found = search.tryMove(root, move, effort, depth, best, Double.POSITIVE_INFINITY, 0);
            if (found > best) {
                best = found;
                value = found;
                lines.extend(0, move);
                System.arraycopy(moves, 0, moves, 1, i);
                moves[0] = move;
            }
            if (meter.stopped()) {
                return false;
            }
        }
        if (tracer != null) {
            tracer.leave(best);
        }
        return true;
    }

    /** Any win will do. A loss may be hiding a quicker one behind a reduction, so the search for the longest goes on. */
    private boolean isFinal() {
        return Values.isDecided(value) && (value > 0 || setup.limits().hasDepth());
    }
}
