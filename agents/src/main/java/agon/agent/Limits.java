package agon.agent;

import agon.spec.Option;
import agon.spec.Settings;

/** The bounds on a search that are the same on every machine. */
public record Limits(int depth, long nodes) {
    public static final int MAX_DEPTH = 250;

    public static final Option<Integer> DEPTH = Option.integer("depth", "how far to look ahead", 1, MAX_DEPTH);
    public static final Option<Long> NODES =
            Option.count("nodes", "most positions to visit for one move", 1, 1_000_000_000_000_000L);

    // At the usual ten million nodes a second, a forced move takes a hundredth of its time, and at most a millisecond.
    private static final long NANOS_PER_FORCED_NODE = 10_000;
    private static final long MOST_FORCED_NODES = 10_000;

    /** A bound that the spec doesn't give is the largest value of its type. */
    public static Limits of(Settings settings) {
        return new Limits(
                settings.find(DEPTH).orElse(Integer.MAX_VALUE),
                settings.find(NODES).orElse(Long.MAX_VALUE));
    }

    /** The limits of one of several threads, which share the nodes. */
    public Limits eachOf(int threads) {
        return hasNodes() ? new Limits(depth, Math.max(1, nodes / threads)) : this;
    }

    public boolean hasDepth() {
        return depth != Integer.MAX_VALUE;
    }

    public boolean hasNodes() {
        return nodes != Long.MAX_VALUE;
    }

    /**
     * The most nodes to visit for one decision. Time is not spent on a forced move, which gets only a brief search, so
     * that there is a value to report.
     */
    public long nodesFor(int legalMoves, Budget budget) {
        if (legalMoves > 1 || !budget.isTimed()) {
            return nodes;
        }
        return Math.min(nodes, Math.min(budget.targetNanos() / NANOS_PER_FORCED_NODE, MOST_FORCED_NODES));
    }

    /** What is left once this part of the nodes has been set aside for another search. */
    public Limits lessNodes(double part) {
        return hasNodes() ? new Limits(depth, nodes - (long) (nodes * part)) : this;
    }

    /** Whether only time would stop the search. */
    public boolean isOpen() {
        return !hasDepth() && !hasNodes();
    }
}
