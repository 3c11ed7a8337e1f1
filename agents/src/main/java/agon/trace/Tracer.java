package agon.trace;

import agon.agent.Agent;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records a search as it enters and leaves nodes. Whatever is legal but never entered counts as pruned, so a search
 * need not report it. A tree that outgrows its size loses its deepest level, which keeps the top of it whole.
 */
public final class Tracer {
    public static final int DEFAULT_SIZE = 2000;

    private final Game game;
    private final State root;
    private final int maxSize;
    private final List<VisitedNode> path = new ArrayList<>();
    private State position;

    /** How many nodes each level of the trace will have, pruned ones included. */
    private final List<Long> widths = new ArrayList<>();

    private int deepestKept;
    private @Nullable Supplier<TraceNode> finished;

    /** @param maxSize the most nodes to keep, though the root's children always are */
    public Tracer(Game game, State root, int maxSize) {
        this.game = game;
        this.root = root.copy();
        this.position = root.copy();
        this.maxSize = maxSize;
    }

    /** The agent as one that can be traced, or a {@link BadInput}. */
    public static Traceable traceable(Agent agent, String name) {
        if (agent instanceof Traceable traceable) {
            return traceable;
        }
        throw new BadInput(name
                + " can't show its search: trace id, alphabeta, minimax, expectimax, maxn, paranoid, mcts or astar");
    }

    /** For a search with no window. */
    public void enter(int move) {
        enter(move, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /**
     * The search has made a move, or with {@link State#NO_MOVE} begins an iteration at the root.
     *
     * @param alpha like {@code beta} and every value, as the seat to move at the root sees it
     */
    public void enter(int move, double alpha, double beta) {
        if (move == State.NO_MOVE) {
            path.clear();
            widths.clear();
            position = root.copy();
            deepestKept = Integer.MAX_VALUE;
        } else {
            position.play(move);
        }
        path.add(new VisitedNode(move, alpha, beta));
    }

    /** The search has finished the node that it last entered, with one value or with one for each seat. */
    public void leave(double... values) {
        VisitedNode visit = path.remove(path.size() - 1);
        visit.values = values.clone();
        int level = path.size();
        if (!visit.children.isEmpty()) {
            // A search may try a move more than once.
            long tried = visit.children.stream()
                    .mapToInt(child -> child.move)
                    .distinct()
                    .count();
            int untried = Moves.legal(game, position).length - (int) tried;
            visit.cut |= untried > 0;
            if (level < deepestKept) {
                makeRoom(level + 1, visit.children.size() + untried, visit);
            }
            if (level >= deepestKept) {
                visit.children.clear();
            }
        }
        if (level == 0) {
            finished = () -> new TraceBuilder(game, root, visit).tree();
            return;
        }
        position.undo();
        VisitedNode parent = path.get(level - 1);
        parent.children.add(visit);
        parent.below += 1 + visit.below;
        parent.cut |= visit.cut;
    }

    /** The search tries no move in the node that it is in, since this source gives it a value or a bound. */
    public void shortcut(String source) {
        VisitedNode visit = path.get(path.size() - 1);
        visit.source = source;
        visit.cut = true;
    }

    /** As {@link #leave}, for a search that values a node by the mean of so many playouts. */
    public void leaveSampled(double mean, long playouts) {
        path.get(path.size() - 1).playouts = playouts;
        leave(mean);
    }

    /** For a search that keeps its own tree, and can build a trace of about a given size from it. */
    public void finishWith(IntFunction<TraceNode> builder) {
        finished = () -> builder.apply(maxSize);
    }

    /** The last iteration that the search completed, or a {@link BadInput} if it completed none. */
    public TraceNode tree() {
        if (finished == null) {
            throw new BadInput(
                    "there is no search to show, because the agent did not need one or ran out of time or nodes");
        }
        return finished.get();
    }

    private void makeRoom(int level, int added, VisitedNode newest) {
        while (widths.size() <= level) {
            widths.add(widths.isEmpty() ? 1L : 0L);
        }
        widths.set(level, widths.get(level) + added);
        while (widths.size() > 2 && widths.stream().mapToLong(Long::longValue).sum() > maxSize) {
            widths.remove(widths.size() - 1);
            deepestKept = widths.size() - 1;
            // Nodes still on the path keep their children until they are left, to tell whether any was skipped.
            for (int i = 0; i < path.size(); i++) {
                for (VisitedNode child : path.get(i).children) {
                    trim(child, i + 1);
                }
            }
            trim(newest, level - 1);
        }
    }

    private void trim(VisitedNode visit, int level) {
        if (level >= deepestKept) {
            visit.children.clear();
        }
        visit.children.forEach(child -> trim(child, level + 1));
    }
}
