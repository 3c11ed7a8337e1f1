package agon.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position that a search visited or passed over. It is written to JSON as it stands.
 *
 * @param move that led here, or null at the root
 * @param probability of that move, if chance made it
 * @param turn who moves here: {@code max}, {@code min}, {@code chance} or {@code seat 2}, else {@code end}; for a
 *     planner {@code expanded}, {@code frontier} or {@code goal}
 * @param values one for the searching seat, or one for each seat; none if the node was pruned
 * @param bound {@code exact}, or {@code upper} or {@code lower} where pruning left only that much known
 * @param alpha as the search arrived, or null for none
 * @param beta as the search arrived, or null for none
 * @param visits how many playouts passed through, or 0 if the search makes none
 * @param repeated whether the search had tried this move here before, less deeply or with a narrower window
 * @param hidden how many nodes were visited below this one but left out, to bound the size of the trace
 * @param label the value, bound and window as people read them
 */
public record TraceNode(
        @Nullable String move,
        @Nullable Double probability,
        String turn,
        List<Double> values,
        String bound,
        @Nullable Double alpha,
        @Nullable Double beta,
        long visits,
        boolean pruned,
        boolean repeated,
        long hidden,
        String label,
        List<TraceNode> children) {}
