package agon.trace;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a search reported of one node, before its move and turn have been named. */
final class VisitedNode {
    final int move;
    final double alpha;
    final double beta;
    final List<VisitedNode> children = new ArrayList<>();
    double[] values = {};
    long playouts;

    /** Where its value came from, if that was neither a search below it nor a heuristic. */
    @Nullable
    String source;

    /** Nodes visited below this one, whether or not they are kept. */
    long below;

    /** Whether the search left a legal move untried here or below, so that the value may be only a bound. */
    boolean cut;

    VisitedNode(int move, double alpha, double beta) {
        this.move = move;
        this.alpha = alpha;
        this.beta = beta;
    }
}
