package agon.plugin;

import agon.game.Eliminating;
import agon.game.Hashes;
import agon.game.State;

/** A walk down a {@link TreeGame}. A seat that has forfeited takes its first branch, and scores the least there is. */
final class TreeState implements State, Eliminating {
    private final TreeGame game;
    private final TreeNode[] path;
    private int plies;

    /** A bit for each seat. */
    private int out;

    TreeState(TreeGame game, TreeNode start, int out) {
        this.game = game;
        this.out = out;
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
        passForSeatsThatAreOut();
    }

    @Override
    public void undo() {
        plies--;
    }

    @Override
    public long key() {
        return Hashes.combine(node().id(), out);
    }

    @Override
    public double score(int seat) {
        if (isOut(seat)) {
            return game.bounds().least();
        }
        return seat() == OVER ? node().values().get(seat) : 0;
    }

    @Override
    public State copy() {
        return new TreeState(game, node(), out);
    }

    @Override
    public void eliminate(int seat) {
        out |= 1 << seat;
        passForSeatsThatAreOut();
    }

    @Override
    public boolean isOut(int seat) {
        return (out >> seat & 1) != 0;
    }

    private void passForSeatsThatAreOut() {
        while (seat() >= 0 && isOut(seat())) {
            path[plies] = node().branches().get(0).child();
        }
    }
}
