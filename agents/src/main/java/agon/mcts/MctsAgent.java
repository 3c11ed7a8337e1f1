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

/** Runs {@link Uct} until its budget ends, and plays the move that it found best. */
final class MctsAgent implements Traceable {
    /** A tree may never reach its {@code depth}, since matches end, so each ply of that also allows so many playouts. */
    private static final int PLAYOUTS_PER_PLY = 2000;

    private final Game game;
    private final Limits limits;
    private final double exploration;
    private final boolean proves;
    private final Meter meter;
    private final Playout playout;
    private final Tree tree = new Tree();
    private SplittableRandom random = new SplittableRandom(0);

    MctsAgent(Game game, Limits limits, double exploration, int horizon, boolean proves) {
        this.game = game;
        this.limits = limits;
        this.exploration = exploration;
        this.proves = proves;
        meter = new Meter(game);
        playout = new Playout(game, limits, horizon, meter);
    }

    @Override
    public void reset(long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public Decision decide(State own, Budget budget, @Nullable Tracer tracer) {
        // With no iterations to finish, there is no use for the time between the target and the limit.
        meter.start(budget.partOfTarget(1), limits.nodesFor(Moves.legal(game, own).length, budget));
        Uct search = proves
                ? new ProvingUct(game, own, tree, meter, playout, exploration, random)
                : new Uct(game, own, tree, meter, playout, exploration, random);
        int playouts = limits.hasDepth() ? limits.depth() * PLAYOUTS_PER_PLY : Integer.MAX_VALUE;
        int deepest = 0;
        while (!meter.stopped()
                && !search.isSolved()
                && deepest <= limits.depth()
                && tree.visits(Tree.ROOT) < playouts) {
            deepest = Math.max(deepest, search.simulate());
        }
        if (tracer != null && tree.visits(Tree.ROOT) > 0) {
            tree.report(Tree.ROOT, tracer);
        }
        int best = search.best();
        return new Decision(
                tree.move(best), search.value(best), Math.min(deepest, limits.depth()), meter.nodes(), tree.line(best));
    }
}
