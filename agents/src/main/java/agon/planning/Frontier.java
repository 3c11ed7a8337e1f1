package agon.planning;

import java.util.Arrays;

/** The nodes waiting to be expanded, in a binary heap: lowest priority first, then lowest tie-break, then oldest. */
final class Frontier {
    private double[] priorities = new double[1024];

    /** The tie-break in the upper half, and the node in the lower. */
    private long[] ties = new long[priorities.length];

    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    /** The tie-break may not be negative, since only then are the bits of floats in the order of their values. */
    void add(int node, double priority, float tieBreak) {
        if (size == ties.length) {
            priorities = Arrays.copyOf(priorities, 2 * size);
            ties = Arrays.copyOf(ties, 2 * size);
        }
        long tie = (long) Float.floatToRawIntBits(tieBreak) << Integer.SIZE | node;
        int hole = size++;
        for (; hole > 0 && precedes(priority, tie, (hole - 1) / 2); hole = (hole - 1) / 2) {
            move((hole - 1) / 2, hole);
        }
        priorities[hole] = priority;
        ties[hole] = tie;
    }

    int removeFirst() {
        int first = (int) ties[0];
        int last = --size;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && precedes(priorities[child + 1], ties[child + 1], child)) {
                child++;
            }
            if (precedes(priorities[last], ties[last], child)) {
                break;
            }
            move(child, hole);
            hole = child;
        }
        move(last, hole);
        return first;
    }

    private boolean precedes(double priority, long tie, int place) {
        return priority < priorities[place] || (priority == priorities[place] && tie < ties[place]);
    }

    private void move(int from, int to) {
        priorities[to] = priorities[from];
        ties[to] = ties[from];
    }
}
