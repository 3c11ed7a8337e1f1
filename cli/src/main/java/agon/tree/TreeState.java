package agon.tree;

import agon.game.Hashes;
import agon.game.State;

/** A walk down a {@link TreeGame}. */
final class TreeState implements State {
    private final TreeGame game;
    private final TreeNode[] path;
    private int plies;

    TreeState(TreeGame game, TreeNode start) {
        this.game = game;
        path = new TreeNode[game.height() + 1];
        path[0] = start;
    }

    TreeNode node() {
        return path[plies];
    }

    @Override
    public int seat() {
        return node().seat();
    }

    @Override
    public int moves(int[] moves, int from) {
        int count = node().branches().size();
        for (int i = 0; i < count; i++) {
            moves[from + i] = node().branches().get(i).move();
        }
        return from + count;
    }

    @Override
    public double probability(int move) {
        return node().branch(move).probability();
    }

    @Override
    public void play(int move) {
        TreeNode child = node().branch(move).child();
        path[++plies] = child;
    }

    @Override
    public void undo() {
        plies--;
    }

    @Override
    public long key() {
        return Hashes.mix(node().id());
    }

    @Override
    public double score(int seat) {
        return seat() == OVER ? node().values().get(seat) : 0;
    }

    @Override
    public State copy() {
        return new TreeState(game, node());
    }
}
