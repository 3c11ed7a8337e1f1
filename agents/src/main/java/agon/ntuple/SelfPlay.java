package agon.ntuple;

import static agon.twenty48.Boards.DIRECTIONS;

import agon.twenty48.Boards;
import java.util.Arrays;
import java.util.SplittableRandom;

/** One thread's share of training. It plays the slide that the network likes best, and learns from how that ended. */
final class SelfPlay {
    /** How much of a target is what really followed, and not the next board's estimate. Jaśkowski's (2018) value. */
    private static final float LAMBDA = 0.5f;

    /** An ending is replayed until it is this short. */
    private static final int SHORTEST_REPLAY = 100;

    private final Weights weights;
    private final int[] indices = new int[DIRECTIONS * Tuples.PER_BOARD];
    private final long[] slid = new long[DIRECTIONS];
    private final int[] directions = new int[DIRECTIONS];

    // The board after each slide of the last episode, and what that slide gained.
    private long[] boards = new long[1024];
    private int[] gains = new int[boards.length];
    private int length;

    SelfPlay(Weights weights) {
        this.weights = weights;
    }

    /**
     * Plays one game and learns from it. Games spend most of their moves on boards that are already well known, so the
     * second half is then played again, and the second half of that, and so on (Matsuzaki, 2017).
     *
     * @return the score of the first, whole game
     */
    long learnFromGame(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        long score = play(spawn(0, random), random);
        learnBackwards();
        while (length > SHORTEST_REPLAY) {
            play(boards[length / 2], random);
            learnBackwards();
        }
        return score;
    }

    private long play(long start, SplittableRandom random) {
        long score = 0;
        long board = spawn(start, random);
        length = 0;
        while (slideBest(board)) {
            score += gains[length - 1];
            board = spawn(boards[length - 1], random);
        }
        return score;
    }

    /** Records the best slide, if there is any. */
    private boolean slideBest(long board) {
        int legal = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            slid[legal] = Boards.slide(board, direction);
            directions[legal] = direction;
            legal += slid[legal] == board ? 0 : 1;
        }
        for (int i = 0; i < legal; i++) {
            Tuples.indices(slid[i], indices, i * Tuples.PER_BOARD);
        }
        int best = 0;
        float bestValue = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < legal; i++) {
            float value = Boards.points(board, directions[i]) + weights.value(indices, i * Tuples.PER_BOARD);
            if (value > bestValue) {
                bestValue = value;
                best = i;
            }
        }
        if (legal > 0) {
            remember(slid[best], Boards.points(board, directions[best]));
        }
        return legal > 0;
    }

    private void remember(long board, int gain) {
        if (length == boards.length) {
            boards = Arrays.copyOf(boards, 2 * length);
            gains = Arrays.copyOf(gains, 2 * length);
        }
        boards[length] = board;
        gains[length++] = gain;
    }

    /** From the end, so that each board's target includes what was just learned about the next. */
    private void learnBackwards() {
        float target = 0;
        for (int i = length - 1; i >= 0; i--) {
            Tuples.indices(boards[i], indices, 0);
            float value = weights.learn(indices, target);
            target = gains[i] + LAMBDA * target + (1 - LAMBDA) * value;
        }
    }

    private static long spawn(long board, SplittableRandom random) {
        long empty = Boards.empty(board);
        for (int skip = (int) (random.nextDouble() * Long.bitCount(empty)); skip > 0; skip--) {
            empty &= empty - 1;
        }
        long two = Long.lowestOneBit(empty);
        return board | (random.nextDouble() < Boards.FOUR_SHARE ? two << 1 : two);
    }
}
