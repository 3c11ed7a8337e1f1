package agon.tree;

import java.util.List;
import java.util.stream.Stream;

/**
 * A position of a {@link TreeGame}.
 *
 * @param id unique in its tree
 * @param seat who moves, as {@link agon.game.State#seat} has it
 * @param values for each seat: a leaf's payoffs, or the estimate for a search that stops here
 */
record TreeNode(int id, int seat, List<Double> values, List<Branch> branches) {

    record Branch(int move, double probability, TreeNode child) {}

    Branch branch(int move) {
        int index = 0;
        while (branches.get(index).move() != move) {
            index++;
        }
        return branches.get(index);
    }

    int height() {
        int height = 0;
        for (Branch branch : branches) {
            height = Math.max(height, 1 + branch.child().height());
        }
        return height;
    }

    Stream<TreeNode> leaves() {
        Stream.Builder<TreeNode> leaves = Stream.builder();
        collectLeaves(leaves);
        return leaves.build();
    }

    private void collectLeaves(Stream.Builder<TreeNode> leaves) {
        if (branches.isEmpty()) {
            leaves.add(this);
        }
        branches.forEach(branch -> branch.child().collectLeaves(leaves));
    }
}
