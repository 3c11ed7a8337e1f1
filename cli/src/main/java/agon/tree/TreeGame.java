package agon.tree;

import agon.game.Conventions;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.game.UtilityBounds;
import agon.spec.Spec;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** A game whose every position is written out, as in the figures of a textbook. */
final class TreeGame implements Game, Conventions {
    private final Spec spec;
    private final TreeNode root;
    private final Labels labels;
    private final boolean zeroSum;
    private final int height;
    private final UtilityBounds bounds;
    private final Traits traits;

    TreeGame(Spec spec, TreeNode root, Labels labels, boolean zeroSum, boolean chance) {
        this.spec = spec;
        this.root = root;
        this.labels = labels;
        this.zeroSum = zeroSum;
        height = root.height();
        bounds = root.leaves().map(TreeGame::boundsOf).reduce(TreeGame::widest).orElseThrow();
        traits = new Traits(Scoring.POINTS, chance, labels.size(), Math.max(1, height / seats()), 0, "value");
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public int seats() {
        return root.values().size();
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public State start() {
        return new TreeState(this, root);
    }

    /** A position is the labels that lead to it, joined by {@code /}. */
    @Override
    public State parse(String position) {
        List<String> path = Arrays.stream(position.split("/"))
                .filter(label -> !label.isBlank())
                .toList();
        return Moves.reach(this, null, path).copy();
    }

    @Override
    public String name(int move) {
        return labels.name(move);
    }

    @Override
    public int move(String name) {
        return labels.code(name);
    }

    @Override
    public Map<String, Object> view(State state) {
        TreeNode node = ((TreeState) state).node();
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("board", List.of());
        view.put("node", node.id());
        return view;
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return Map.of(
                "value",
                () -> (state, seat) -> ((TreeState) state).node().values().get(seat));
    }

    UtilityBounds bounds() {
        return bounds;
    }

    int height() {
        return height;
    }

    @Override
    public Conventions conventions() {
        return this;
    }

    /** A tree that is written out is meant to be searched to its leaves. */
    @Override
    public int searchDepth() {
        return height;
    }

    @Override
    public Optional<UtilityBounds> boundsWithin(int plies) {
        return plies >= height ? Optional.of(bounds) : Optional.empty();
    }

    @Override
    public boolean isMin(int seat) {
        return zeroSum && seat == 1;
    }

    @Override
    public OptionalDouble forfeitScore(State state, int seat) {
        return OptionalDouble.of(bounds.least());
    }

    private static UtilityBounds boundsOf(TreeNode leaf) {
        DoubleSummaryStatistics values =
                leaf.values().stream().mapToDouble(Double::doubleValue).summaryStatistics();
        return new UtilityBounds(values.getMin(), values.getMax(), values.getSum());
    }

    private static UtilityBounds widest(UtilityBounds a, UtilityBounds b) {
        return new UtilityBounds(
                Math.min(a.least(), b.least()), Math.max(a.most(), b.most()), Math.max(a.sum(), b.sum()));
    }
}
