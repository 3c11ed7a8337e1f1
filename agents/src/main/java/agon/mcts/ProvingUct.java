package agon.mcts;

import agon.agent.Meter;
import agon.agent.Values;
import agon.game.Game;
import agon.game.State;
import agon.search.Proof;
import java.util.Arrays;
import java.util.BitSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * UCT that also passes exact results up its tree (MCTS-Solver; Winands, Björnsson and Saito, 2008). It spends no more
 * playouts on a move that is proved bad, and stops when the root is proved.
 *
 * <p>Slow rules may allow fewer playouts than there are moves. So it soon looks for a move that wins at once, and
 * then for a reply that beats its favourite at once. If there is one, it checks each new favourite in the same way.
 */
final class ProvingUct extends Uct {
    /** So many playouts come before each of the first two looks, which could otherwise take all of a tiny budget. */
    private static final int FIRST_PLAYOUTS = 3;

    private final Game game;
    private final BitSet probed = new BitSet();
    private @Nullable Proof[] proofs = new Proof[0];

    /** The latest favourite among the root's moves whose replies have all been tried, or the root while there is none. */
    private int checked = Tree.ROOT;

    /** The move that last won at once, which is likely to do so in a sibling's position too. */
    private int killer = State.NO_MOVE;

    ProvingUct(
            Game game,
            State state,
            Tree tree,
            Meter meter,
            Playout playout,
            double exploration,
            RandomGenerator random) {
        super(game, state, tree, meter, playout, exploration, random);
        this.game = game;
    }

    @Override
    int simulate() {
        int depth = super.simulate();
        int visits = tree.visits(Tree.ROOT);
        if (visits == FIRST_PLAYOUTS && !isSolved()) {
            probe(Tree.ROOT);
        }
        // Until a threat is seen, checks are kept rare enough to leave most of the budget for playouts.
        boolean isDue = visits >= 2 * FIRST_PLAYOUTS && (visits - 2 * FIRST_PLAYOUTS) % rootMoves() == 0;
        if (isYoung() && (isDue || isThreatened())) {
            checkFavourite();
        }
        return depth;
    }

    @Override
    boolean isSolved() {
        return proof(Tree.ROOT) != null;
    }

    @Override
    int best() {
        int favourite = favourite();
        boolean isRisky = proof(favourite) == null && !probed.get(favourite) && isYoung() && isThreatened();
        return isRisky && checked != Tree.ROOT && proof(checked) == null ? checked : favourite;
    }

    @Override
    double value(int best) {
        Proof proof = proof(best);
        return proof == null ? super.value(best) : Values.deeper(proof.value(state.seat()), -1);
    }

    /** A proved move needs no exploring, so its bound is its exact score. */
    @Override
    int choose(int node, double exploration) {
        Proof known = proof(node);
        if (known != null) {
            return tree.child(node, known.move());
        }
        int seat = state.seat();
        double bonus = tree.bonus(node, exploration);
        int best = tree.firstChild(node);
        double highest = Double.NEGATIVE_INFINITY;
        for (int child = best; child < tree.endChild(node); child++) {
            Proof proof = proof(child);
            if (proof == null && tree.visits(child) == 0) {
                return child;
            }
            double bound = proof == null ? tree.upperBound(child, bonus) : proof.scores()[seat];
            if (bound > highest) {
                highest = bound;
                best = child;
            }
        }
        return best;
    }

    /** If the descent has found the end of the match, this passes it up for as far as it proves anything. */
    @Override
    void ascend(int depth) {
        boolean isNews = state.seat() == State.OVER && proof(path[depth]) == null;
        if (isNews) {
            note(path[depth], Proof.ofEnd(game, state));
        }
        for (int ply = depth - 1; ply >= 0; ply--) {
            state.undo();
            isNews = isNews && prove(path[ply]);
        }
    }

    /** The move tried most of those that are still open, unless a proved one is better. */
    private int favourite() {
        Proof root = proof(Tree.ROOT);
        if (root != null) {
            return tree.child(Tree.ROOT, root.move());
        }
        int seat = state.seat();
        int open = Tree.ROOT;
        int proved = Tree.ROOT;
        double provedScore = Double.NEGATIVE_INFINITY;
        for (int child = tree.firstChild(Tree.ROOT); child < tree.endChild(Tree.ROOT); child++) {
            Proof proof = proof(child);
            if (proof == null) {
                open = open == Tree.ROOT || tree.isPreferred(child, open) ? child : open;
            } else if (proof.scores()[seat] > provedScore) {
                provedScore = proof.scores()[seat];
                proved = child;
            }
        }
        return provedScore > tree.mean(open) ? proved : open;
    }

    /** Whether the favourite may have had fewer playouts than it has replies. Later the playouts check it themselves. */
    private boolean isYoung() {
        return tree.visits(Tree.ROOT) <= 2L * rootMoves() * rootMoves();
    }

    private boolean isThreatened() {
        return killer != State.NO_MOVE;
    }

    private int rootMoves() {
        return tree.endChild(Tree.ROOT) - tree.firstChild(Tree.ROOT);
    }

    private void checkFavourite() {
        int favourite = favourite();
        while (proof(favourite) == null && !probed.get(favourite) && meter.visit()) {
            state.play(tree.move(favourite));
            if (tree.isLeaf(favourite)) {
                expand(favourite);
            }
            probe(favourite);
            state.undo();
            prove(Tree.ROOT);
            favourite = favourite();
        }
        checked = probed.get(favourite) ? favourite : checked;
    }

    /** Plays each move of the present position, whose node this is, to see whether it ends the match. */
    private void probe(int node) {
        int first = tree.firstChild(node);
        int count = tree.endChild(node) - first;
        int start = IntStream.range(0, count)
                .filter(i -> tree.move(first + i) == killer)
                .findFirst()
                .orElse(0);
        for (int i = 0; i < count && meter.visit(); i++) {
            int child = first + (start + i) % count;
            state.play(tree.move(child));
            Proof end = state.seat() == State.OVER ? Proof.ofEnd(game, state) : null;
            state.undo();
            if (end != null) {
                note(child, end);
                if (prove(node)) {
                    killer = tree.move(child);
                    break;
                }
            }
        }
        probed.set(node, !meter.stopped());
    }

    /** Whether the proofs of its children prove the present position, whose node this is. */
    private boolean prove(int node) {
        int first = tree.firstChild(node);
        int[] legal = new int[tree.endChild(node) - first];
        @Nullable Proof[] after = new Proof[legal.length];
        for (int i = 0; i < legal.length; i++) {
            legal[i] = tree.move(first + i);
            after[i] = proof(first + i);
        }
        Proof proof = Proof.of(state, legal, after);
        if (proof != null) {
            note(node, proof);
        }
        return proof != null;
    }

    private @Nullable Proof proof(int node) {
        return node < proofs.length ? proofs[node] : null;
    }

    private void note(int node, Proof proof) {
        if (node >= proofs.length) {
            proofs = Arrays.copyOf(proofs, 2 * node + 1);
        }
        proofs[node] = proof;
    }
}
