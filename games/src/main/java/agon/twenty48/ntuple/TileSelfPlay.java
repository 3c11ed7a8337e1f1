package agon.twenty48.ntuple;

import static agon.twenty48.Boards.DIRECTIONS;

import agon.ntuple.Weights;
import agon.twenty48.Boards;
import agon.twenty48.Spawns;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Trains on one thread. It plays the slide that the network values most, and learns how long the game then lasted. A
 * game that lasts longer also scores more, and a count of slides means the same at every stage, as {@link
 * BoardAbstraction} needs.
 */
final class TileSelfPlay {
    /** Each slide further off counts a little less. */
    private static final float DISCOUNT = 1 - 1f / 4000;

    /**
     * What a slide counts for, by its {@link BoardAbstraction#walls}. With every slide alike, crowded stages are worth
     * so little that the network gives up on them, and never makes a 32768.
     */
    private static final float[] REWARDS = {1, 1, 1, 1.2f, 1.6f, 2.8f, 7, 19, 19};

    /** How much of a target is what really followed, and not the next board's estimate. Jaśkowski's (2018) value. */
    private static final float LAMBDA = 0.5f;

    /** Learning after every so many slides finds their weights still in the processor's cache. */
    private static final int LEARNING_INTERVAL = 256;

    private static final int ATTEMPTS = 4;

    /**
     * Few games last so many slides, which make 16384, 8192 and 4096. Those that do are taken back more often, and less
     * far.
     */
    private static final int LATE = 12_900;

    private static final int LATE_ATTEMPTS = 14;

    // How many slides a lost game is taken back, as powers of two.
    private static final int LEAST_REWIND = 5;
    private static final int MOST_LATE_REWIND = 11;
    private static final int MOST_REWIND = 13;

    private final Weights weights;
    private final int[] indices = new int[DIRECTIONS * TileTuples.PER_BOARD];
    private final long[] slid = new long[DIRECTIONS];

    /** The board after each slide of the game. */
    private long[] boards = new long[1024];

    private int length;

    TileSelfPlay(Weights weights) {
        this.weights = weights;
    }

    /**
     * Plays one game and learns from it. Games spend most of their moves on boards that are already well known, so a
     * lost one is taken back some way and played on, a few times over (after Matsuzaki, 2017).
     *
     * @return the score of the first, whole game
     */
    long learnFromGame(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boards[0] = Spawns.afterRandom(0, random);
        length = 1;
        long score = playOn(random);
        int longest = 0;
        for (int attempt = 1; attempt < (longest > LATE ? LATE_ATTEMPTS : ATTEMPTS); attempt++) {
            longest = Math.max(longest, length);
            double rewind = random.nextDouble(LEAST_REWIND, attempt < ATTEMPTS ? MOST_REWIND : MOST_LATE_REWIND);
            length = Math.max(1, length - (int) StrictMath.pow(2, rewind));
            playOn(random);
        }
        return score;
    }

    private long playOn(SplittableRandom random) {
        long score = 0;
        int unlearned = length - 1;
        while (true) {
            long board = Spawns.afterRandom(boards[length - 1], random);
            int legal = Boards.listSlides(board, slid, 0);
            if (legal == 0) {
                learnBackwards(unlearned, 0);
                return score;
            }
            int best = best(legal);
            if (length - unlearned == LEARNING_INTERVAL) {
                learnBackwards(unlearned, withReward(slid[best], value(best)));
                unlearned = length;
            }
            score += Boards.points(board, Boards.direction(board, slid[best]));
            boards = length < boards.length ? boards : Arrays.copyOf(boards, 2 * length);
            boards[length++] = slid[best];
        }
    }

    private int best(int legal) {
        for (int i = 0; i < legal; i++) {
            TileTuples.indices(slid[i], indices, i * TileTuples.PER_BOARD);
        }
        int best = 0;
        float bestValue = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < legal; i++) {
            float value = value(i);
            if (value > bestValue) {
                bestValue = value;
                best = i;
            }
        }
        return best;
    }

    /**
     * Goes backwards from the last board, so that each board's target includes what was just learned about the next.
     */
    private void learnBackwards(int first, float lastTarget) {
        float target = lastTarget;
        for (int i = length - 1; i >= first; i--) {
            TileTuples.indices(boards[i], indices, 0);
            float value = learn(target);
            target = withReward(boards[i], LAMBDA * target + (1 - LAMBDA) * value);
        }
    }

    /** The value of the board with this number in {@link #indices}. */
    private float value(int board) {
        return weights.value(indices, board * TileTuples.PER_BOARD, TileTuples.PER_BOARD);
    }

    /** Moves the first board's value towards a target, and returns its new value. */
    private float learn(float target) {
        float value = value(0);
        float error = target - value;
        float share = error / TileTuples.PER_BOARD;
        for (int i = 0; i < TileTuples.PER_BOARD; i++) {
            value += weights.correct(indices[i], error, share);
        }
        return value;
    }

    /** The reward for the slide that made a board, plus the discounted value of what came later. */
    private static float withReward(long board, float later) {
        return REWARDS[BoardAbstraction.walls(BoardAbstraction.stage(board))] + DISCOUNT * later;
    }
}
