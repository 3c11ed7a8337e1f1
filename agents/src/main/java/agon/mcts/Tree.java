package agon.mcts;

import agon.game.State;
import agon.trace.Tracer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** The statistics of a search, in arrays that are reused for every move. A node is an index, and siblings adjoin. */
final class Tree {
    static final int ROOT = 0;

    /** 24 MB. A full tree stops growing, and playouts go on from its leaves. */
    private static final int MAX_NODES = 1 << 20;

    private static final int FIRST_CAPACITY = 1 << 10;

    private int[] moves = new int[FIRST_CAPACITY];
    private int[] firstChild = new int[FIRST_CAPACITY];
    private int[] endChild = new int[FIRST_CAPACITY];
    private int[] visits = new int[FIRST_CAPACITY];

    /** The sum of the playouts' scores for the seat that chose the node's move. */
    private double[] totals = new double[FIRST_CAPACITY];

    private int size;

    void clear() {
        size = 0;
        add(State.NO_MOVE);
    }

    boolean isLeaf(int node) {
        return endChild[node] == 0;
    }

    int firstChild(int node) {
        return firstChild[node];
    }

    /** The node after the last child. */
    int endChild(int node) {
        return endChild[node];
    }

    int move(int node) {
        return moves[node];
    }

    int visits(int node) {
        return visits[node];
    }

    double mean(int node) {
        return totals[node] / visits[node];
    }

    void record(int node, double score) {
        visits[node]++;
        totals[node] += score;
    }

    /** Gives a leaf a child for each move, if there is room. They are shuffled, since they are first tried in order. */
    void expand(int node, int[] legal, int count, RandomGenerator random) {
        for (int i = count - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int move = legal[i];
            legal[i] = legal[other];
            legal[other] = move;
        }
        if (size + count > MAX_NODES) {
            return;
        }
        if (size + count > moves.length) {
            grow(Math.min(MAX_NODES, 2 * (size + count)));
        }
        firstChild[node] = size;
        for (int i = 0; i < count; i++) {
            add(legal[i]);
        }
        endChild[node] = size;
    }

    /** The first child not yet tried, else the one with the highest upper confidence bound (UCB1). */
    int bestByUcb(int node, double exploration) {
        int last = endChild[node] - 1;
        if (visits[last] == 0) {
            int untried = firstChild[node];
            while (visits[untried] > 0) {
                untried++;
            }
            return untried;
        }
        double bonus = bonus(node, exploration);
        int best = last;
        double highest = Double.NEGATIVE_INFINITY;
        for (int child = firstChild[node]; child <= last; child++) {
            double bound = upperBound(child, bonus);
            if (bound > highest) {
                highest = bound;
                best = child;
            }
        }
        return best;
    }

    /** What is added to the mean of a child of this node that has been tried once. */
    double bonus(int node, double exploration) {
        return exploration * Math.sqrt(StrictMath.log(visits[node]));
    }

    /** The mean, plus the bonus over the root of the visits, written so that it takes one division. */
    double upperBound(int child, double bonus) {
        return (totals[child] + bonus * Math.sqrt(visits[child])) / visits[child];
    }

    int child(int node, int move) {
        int child = firstChild[node];
        while (moves[child] != move) {
            child++;
        }
        return child;
    }

    /** The move tried more often is a steadier choice than that with the better mean, which only breaks ties. */
    boolean isPreferred(int child, int other) {
        return visits[child] > visits[other] || (visits[child] == visits[other] && totals[child] > totals[other]);
    }

    int mostVisited(int node) {
        int best = firstChild[node];
        for (int child = best + 1; child < endChild[node]; child++) {
            if (isPreferred(child, best)) {
                best = child;
            }
        }
        return best;
    }

    /** The move of a node, and then the most visited ones below it. */
    List<Integer> line(int node) {
        List<Integer> line = new ArrayList<>(List.of(moves[node]));
        while (!isLeaf(node) && visits[mostVisited(node)] > 0) {
            node = mostVisited(node);
            line.add(moves[node]);
        }
        return line;
    }

    void report(int node, Tracer tracer) {
        tracer.enter(moves[node]);
        for (int child = firstChild[node]; child < endChild[node]; child++) {
            if (visits[child] > 0) {
                report(child, tracer);
            }
        }
        tracer.leaveSampled(mean(node), visits[node]);
    }

    private void add(int move) {
        moves[size] = move;
        firstChild[size] = 0;
        endChild[size] = 0;
        visits[size] = 0;
        totals[size] = 0;
        size++;
    }

    private void grow(int capacity) {
        moves = Arrays.copyOf(moves, capacity);
        firstChild = Arrays.copyOf(firstChild, capacity);
        endChild = Arrays.copyOf(endChild, capacity);
        visits = Arrays.copyOf(visits, capacity);
        totals = Arrays.copyOf(totals, capacity);
    }
}
