package agon.planning;

import java.util.Arrays;

/** The nodes waiting to be expanded, in a binary heap: lowest priority first, then lowest tie-break, then oldest. */
final class Frontier {
    private long[] ranks = new long[1024];
    private int[] nodes = new int[ranks.length];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    /** The tie-break may not be negative. */
    void add(int node, float priority, float tieBreak) {
        if (size == ranks.length) {
            ranks = Arrays.copyOf(ranks, 2 * size);
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        // The bits of positive floats are in the order of their values, and those of negative ones in the reverse.
        int bits = Float.floatToRawIntBits(priority);
        long rank = ((long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32) | Float.floatToRawIntBits(tieBreak);
        int hole = size++;
        // A new node is the youngest, so it loses every tie.
        for (; hole > 0 && rank < ranks[(hole - 1) / 2]; hole = (hole - 1) / 2) {
            move((hole - 1) / 2, hole);
        }
        ranks[hole] = rank;
        nodes[hole] = node;
    }

    int removeFirst() {
        int first = nodes[0];
        int last = --size;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && precedes(child + 1, child)) {
                child++;
            }
            if (!precedes(child, last)) {
                break;
            }
            move(child, hole);
            hole = child;
        }
        move(last, hole);
        return first;
    }

    private boolean precedes(int a, int b) {
        return ranks[a] < ranks[b] || (ranks[a] == ranks[b] && nodes[a] < nodes[b]);
    }

    private void move(int from, int to) {
        ranks[to] = ranks[from];
        nodes[to] = nodes[from];
    }
}
