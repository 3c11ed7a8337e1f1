package agon.planning;

import agon.agent.Resignation;
import agon.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions that a search has reached, numbered in the order found. A node is only its parent and a move: one state
 * walks from node to node by undoing and playing, which needs far less memory than a copy for each.
 */
final class SearchTree {
    static final int NONE = -1;
    static final int ROOT = 0;

    /** What a node, its slots in the index and its place in a frontier take at worst, while an array is being doubled. */
    private static final int BYTES_A_NODE = 64;

    private static final int FIRST_CAPACITY = 1024;

    private final State state;
    private final int megabytes;
    private final int mostNodes;

    private long[] keys = new long[FIRST_CAPACITY];
    private int[] parents = new int[FIRST_CAPACITY];
    private int[] moves = new int[FIRST_CAPACITY];
    private int[] depths = new int[FIRST_CAPACITY];
    private int size;

    /** The cost of the way to each node. It is null where every move costs 1, since the depth then says the same. */
    private double @Nullable [] costs;

    /** Open addressing from a key to its newest node, plus 1 so that 0 is a free slot. */
    private int[] index = new int[2 * FIRST_CAPACITY];

    private int current = ROOT;
    private int[] descent = new int[FIRST_CAPACITY];

    SearchTree(State root, boolean hasCosts, int megabytes) {
        this.state = root;
        this.megabytes = megabytes;
        this.mostNodes = (int) (megabytes * 1_000_000L / BYTES_A_NODE);
        this.costs = hasCosts ? new double[FIRST_CAPACITY] : null;
        add(root.key(), NONE, State.NO_MOVE, 0);
    }

    int size() {
        return size;
    }

    int depth(int node) {
        return depths[node];
    }

    int parent(int node) {
        return parents[node];
    }

    int move(int node) {
        return moves[node];
    }

    double cost(int node) {
        return costs == null ? depths[node] : costs[node];
    }

    /** The node of a position, or {@link #NONE}. */
    int find(long key) {
        return index[slot(key)] - 1;
    }

    /** Whether another node has since been added for the same position. */
    boolean isReplaced(int node) {
        return find(keys[node]) != node;
    }

    /** {@code cost} is that of the whole way from the root. Only a tree with costs keeps it. */
    int add(long key, int parent, int move, double cost) {
        if (size == keys.length) {
            grow();
        }
        keys[size] = key;
        parents[size] = parent;
        moves[size] = move;
        depths[size] = parent == NONE ? 0 : depths[parent] + 1;
        if (costs != null) {
            costs[size] = cost;
        }
        index[slot(key)] = size + 1;
        return size++;
    }

    /** Takes the state to a node, by way of the last ancestor that it shares with the node before. */
    State goTo(int node) {
        if (depths[node] > descent.length) {
            descent = new int[2 * depths[node]];
        }
        int steps = 0;
        for (int target = node; target != current; ) {
            // A parent is always older than its child, so the younger of the two can't be the shared ancestor.
            if (current > target) {
                state.undo();
                current = parents[current];
            } else {
                descent[steps++] = moves[target];
                target = parents[target];
            }
        }
        while (steps > 0) {
            state.play(descent[--steps]);
        }
        current = node;
        return state;
    }

    /** The moves from the root to a node. */
    List<Integer> path(int node) {
        List<Integer> path = new ArrayList<>();
        for (int step = node; step != ROOT; step = parents[step]) {
            path.add(moves[step]);
        }
        Collections.reverse(path);
        return path;
    }

    private int slot(long key) {
        int mask = index.length - 1;
        int slot = (int) key & mask;
        while (index[slot] != 0 && keys[index[slot] - 1] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        if (size >= mostNodes) {
            throw new Resignation("found no plan within its memory of " + megabytes + " MB");
        }
        int capacity = Math.min(2 * size, mostNodes);
        keys = Arrays.copyOf(keys, capacity);
        parents = Arrays.copyOf(parents, capacity);
        moves = Arrays.copyOf(moves, capacity);
        depths = Arrays.copyOf(depths, capacity);
        costs = costs == null ? null : Arrays.copyOf(costs, capacity);
        index = new int[4 * size];
        for (int node = 0; node < size; node++) {
            index[slot(keys[node])] = node + 1;
        }
    }
}
