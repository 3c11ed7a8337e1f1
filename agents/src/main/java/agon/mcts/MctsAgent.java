package agon.mcts;

import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.trace.Traceable;
import agon.trace.Tracer;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Runs {@link Uct} until its budget ends, and plays the move that was tried most. */
final class MctsAgent implements Traceable {
    /** A tree may never reach its {@code depth}, since matches end, so each ply of that also allows so many playouts. */
    private static final int PLAYOUTS_PER_PLY = 2000;

    private final Game game;
    private final Limits limits;
    private final double exploration;
    private final Meter meter = new Meter();
    private final Tree tree = new Tree();
    private SplittableRandom random = new SplittableRandom(0);

    MctsAgent(Game game, Limits limits, double exploration) {
        this.game = game;
        this.limits = limits;
        this.exploration = exploration;
    }

    @Override
    public void reset(long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        // With no iterations to finish, there is no use for the time between the target and the limit.
        Budget target = new Budget(budget.targetNanos(), budget.targetNanos(), budget.stopwatch());
        meter.start(target, limits.nodesFor(Moves.legal(game, own).length, budget));
        Uct search = new Uct(game, own, tree, meter, exploration, random);
        int playouts = limits.hasDepth() ? limits.depth() * PLAYOUTS_PER_PLY : Integer.MAX_VALUE;
        int deepest = 0;
        while (!meter.stopped() && deepest <= limits.depth() && tree.visits(Tree.ROOT) < playouts) {
            deepest = Math.max(deepest, search.simulate());
        }
        if (tracer != null && tree.visits(Tree.ROOT) > 0) {
            tree.report(Tree.ROOT, tracer);
        }
        int best = tree.mostVisited(Tree.ROOT);
        return new Decision(
                tree.move(best), tree.mean(best), Math.min(deepest, limits.depth()), meter.nodes(), tree.line());
    }
}
