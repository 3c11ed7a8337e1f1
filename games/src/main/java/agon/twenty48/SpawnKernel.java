package agon.twenty48;

import agon.agent.Meter;
import agon.expectimax.Kernel;
import agon.game.State;

/** 2048 on packed {@link Boards}. A subclass searches the last layer: one of a set of {@link Spawns}, then the best slide. */
public abstract class SpawnKernel implements Kernel {
    /** These heuristics are never negative, and a board with no slide left is the zero of their scale. */
    @Override
    public final double lossValue() {
        return 0;
    }

    /** Two tiles of 32768 can't meet while all the tiles add up to less than 65536. */
    @Override
    public final boolean covers(State chance, int depth) {
        Twenty48State tiles = (Twenty48State) chance;
        int sum = 4 * depth;
        for (int cell = 0; cell < Boards.CELLS; cell++) {
            sum += tiles.face(cell);
        }
        return sum < 2 << Boards.TOP_RANK;
    }

    @Override
    public final long pack(State chance) {
        return ((Twenty48State) chance).packed();
    }

    @Override
    public final long key(long board) {
        return Twenty48State.key(board, 1);
    }

    @Override
    public final double likeliest(long board) {
        return Spawns.probability(Long.bitCount(Boards.empty(board)), 1);
    }

    @Override
    public final double lastLayer(long board, double likelihood, double threshold, Meter meter) {
        long empty = Boards.empty(board);
        double four = Spawns.probability(Long.bitCount(empty), 2);
        if (likelihood * four >= threshold) {
            return 0;
        }
        double two = Spawns.probability(Long.bitCount(empty), 1);
        return sum(
                board, Spawns.on(empty, 2), four, likelihood * two < threshold ? Spawns.on(empty, 1) : 0, two, meter);
    }

    @Override
    public final int otherOutcomes(
            long board, double likelihood, double threshold, long[] boards, double[] probabilities) {
        long empty = Boards.empty(board);
        int count = 0;
        for (int rank = 2; rank > 0; rank--) {
            double probability = Spawns.probability(Long.bitCount(empty), rank);
            long spawns = likelihood * probability >= threshold ? Spawns.on(empty, rank) : 0;
            for (; spawns != 0; spawns = Spawns.withoutLast(spawns)) {
                boards[count] = Spawns.afterLast(board, spawns);
                probabilities[count++] = probability;
            }
        }
        return count;
    }

    @Override
    public int moves(long board, long[] out, int from) {
        return Boards.listSlides(board, out, from);
    }

    /**
     * Adds up each spawn's probability times the value of the best slide after it, which is 0 if there is none. The 4s
     * come before the 2s, and each set is taken from its highest bit down. There is at least one 4.
     */
    protected abstract double sum(long board, long fours, double four, long twos, double two, Meter meter);
}
