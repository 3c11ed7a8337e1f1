package agon.agent;

import agon.spec.Option;
import agon.spec.Settings;

/** The bounds on a search that are the same on every machine. */
public record Limits(int depth, long nodes) {
    public static final int MAX_DEPTH = 250;

    public static final Option<Integer> DEPTH = Option.integer("depth", "how far to look ahead", 1, MAX_DEPTH);
    public static final Option<Long> NODES =
            Option.count("nodes", "most positions to visit for one move", 1, 1_000_000_000_000_000L);

    /** A bound that the spec doesn't give is the largest value of its type. */
    public static Limits of(Settings settings) {
        return new Limits(
                settings.find(DEPTH).orElse(Integer.MAX_VALUE),
                settings.find(NODES).orElse(Long.MAX_VALUE));
    }

    public boolean hasDepth() {
        return depth != Integer.MAX_VALUE;
    }

    public boolean hasNodes() {
        return nodes != Long.MAX_VALUE;
    }

    /** Whether only time would stop the search. */
    public boolean isOpen() {
        return !hasDepth() && !hasNodes();
    }
}
