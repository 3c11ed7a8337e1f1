package agon.trace;

import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Replays the visits of a search, to name their moves and turns and to add the moves that were never tried. */
final class TraceBuilder {
    private final Game game;
    private final State position;
    private final VisitedNode root;
    private final int searcher;

    /** Whether every seat plays for itself, rather than for or against the searcher. */
    private final boolean bySeat;

    /** Whether the searcher is a tree's MIN, whose values are shown as MAX sees them. */
    private final boolean negated;

    TraceBuilder(Game game, State start, VisitedNode root) {
        this.game = game;
        this.position = start.copy();
        this.root = root;
        searcher = start.seat();
        bySeat = root.values.length > 1 || root.playouts > 0;
        negated = !bySeat && game.conventions().isMin(searcher);
    }

    TraceNode tree() {
        return node(root, null, false);
    }

    private TraceNode child(VisitedNode visit, boolean isRepeated) {
        Double probability = position.seat() == State.CHANCE ? position.probability(visit.move) : null;
        position.play(visit.move);
        TraceNode child = node(visit, probability, isRepeated);
        position.undo();
        return child;
    }

    private TraceNode node(VisitedNode visit, @Nullable Double probability, boolean isRepeated) {
        List<Double> values =
                Arrays.stream(visit.values).map(this::shown).boxed().toList();
        double alpha = shown(negated ? visit.beta : visit.alpha);
        double beta = shown(negated ? visit.alpha : visit.beta);
        String bound = !visit.cut || values.size() != 1
                ? "exact"
                : values.get(0) <= alpha ? "upper" : values.get(0) >= beta ? "lower" : "exact";
        String label = values.isEmpty() ? (root.playouts > 0 ? "not tried" : "pruned") : label(values, bound);
        if (visit.below > 0 && (Double.isFinite(alpha) || Double.isFinite(beta))) {
            label += " [" + Values.describe(alpha) + ", " + Values.describe(beta) + "]";
        }
        label += visit.playouts > 0 ? " over " + visit.playouts : "";
        label += visit.source != null ? " by " + visit.source : "";
        label += isRepeated ? " (again)" : "";
        return new TraceNode(
                visit.move == State.NO_MOVE ? null : game.name(visit.move),
                probability,
                turn(),
                values,
                bound,
                Double.isFinite(alpha) ? alpha : null,
                Double.isFinite(beta) ? beta : null,
                visit.playouts,
                values.isEmpty(),
                isRepeated,
                visit.children.isEmpty() ? visit.below : 0,
                label,
                children(visit));
    }

    private List<TraceNode> children(VisitedNode visit) {
        if (visit.children.isEmpty()) {
            return List.of();
        }
        List<VisitedNode> all = new ArrayList<>(visit.children);
        var tried = all.stream().map(child -> child.move).collect(Collectors.toSet());
        for (int move : Moves.legal(game, position)) {
            if (!tried.contains(move)) {
                all.add(new VisitedNode(move, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
            }
        }
        // A loop, not a stream, since this recurses as deep as the search did.
        List<TraceNode> children = new ArrayList<>();
        Set<Integer> listed = new HashSet<>();
        for (VisitedNode child : all) {
            children.add(child(child, !listed.add(child.move)));
        }
        return children;
    }

    private String turn() {
        int seat = position.seat();
        if (seat < 0) {
            return seat == State.OVER ? "end" : "chance";
        }
        return bySeat ? "seat " + seat : (seat == searcher) != negated ? "max" : "min";
    }

    private double shown(double value) {
        return negated ? 0 - value : value;
    }

    private static String label(List<Double> values, String bound) {
        if (values.size() > 1) {
            return values.stream().map(Values::describe).collect(Collectors.joining(", ", "= (", ")"));
        }
        String relation = switch (bound) {
            case "upper" -> "<= ";
            case "lower" -> ">= ";
            default -> "= ";
        };
        return relation + Values.describe(values.get(0));
    }
}
