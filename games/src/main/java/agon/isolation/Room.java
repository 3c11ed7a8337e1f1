package agon.isolation;

import agon.game.Evaluator;
import agon.game.State;
import agon.grid.Grid;
import agon.grid.Squares;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Territory, weighed by its use to a long path: a square counts 1 if it has three free neighbours, and 2 if it has
 * more. Queens add the squares that they would get to first with one slide.
 */
final class Room implements Evaluator {
    /** A piece's eight shortest moves are four pairs of opposites. */
    private static final int PAIRS = 4;

    /** Chosen by matches between 0.5, 1 and 2. */
    private static final double SLIDE_WEIGHT = 1.5;

    private final Territory territory;
    private final @Nullable Territory afterSlide;
    private final boolean wide;

    // For the move of each pair that leads to higher squares: how far it goes, and the squares it can start from.
    private final int[] shifts = new int[PAIRS];
    private final long[] startsLow = new long[PAIRS];
    private final long[] startsHigh = new long[PAIRS];

    Room(Isolation game) {
        Grid grid = game.grid();
        territory = new Territory(game.movement(), Territory.Travel.WALK);
        afterSlide =
                game.piece() == Piece.QUEEN ? new Territory(game.movement(), Territory.Travel.SLIDE_THEN_WALK) : null;
        wide = game.movement().wide;
        int[][] onwards = Arrays.stream(game.movement().steps)
                .filter(step -> step[1] > 0 || (step[1] == 0 && step[0] > 0))
                .toArray(int[][]::new);
        for (int i = 0; i < PAIRS; i++) {
            int[] step = onwards[i];
            Squares starts = grid.where(square -> grid.step(square, step[0], step[1]) != Grid.NONE);
            shifts[i] = step[0] + step[1] * grid.width();
            startsLow[i] = starts.low();
            startsHigh[i] = starts.high();
        }
    }

    /** The seat's room less its opponents'. */
    @Override
    public double value(State state, int seat) {
        IsolationState now = (IsolationState) state;
        territory.share(now, seat).awardTies(state.seat() == seat);
        int lead = lead(now.freeLow(), now.freeHigh(), false, territory.ownLow, territory.oppLow);
        lead += wide ? lead(now.freeLow(), now.freeHigh(), true, territory.ownHigh, territory.oppHigh) : 0;
        return afterSlide == null
                ? lead
                : lead + SLIDE_WEIGHT * afterSlide.share(now, seat).lead();
    }

    /** Counts the neighbours of all of one word's squares at once, in a word each for "at least one" to "four". */
    private int lead(long low, long high, boolean inHigh, long own, long opp) {
        long one = 0;
        long two = 0;
        long three = 0;
        long four = 0;
        for (int i = 0; i < PAIRS; i++) {
            int shift = shifts[i];
            int carry = Long.SIZE - shift;
            long ahead = inHigh ? (high >>> shift) & startsHigh[i] : (low >>> shift | high << carry) & startsLow[i];
            long behind = inHigh
                    ? (high & startsHigh[i]) << shift | (low & startsLow[i]) >>> carry
                    : (low & startsLow[i]) << shift;
            long either = ahead | behind;
            long both = ahead & behind;
            four |= (three & either) | (two & both);
            three |= (two & either) | (one & both);
            two |= (one & either) | both;
            one |= either;
        }
        int owned = Long.bitCount(own & three) + Long.bitCount(own & four);
        return owned - Long.bitCount(opp & three) - Long.bitCount(opp & four);
    }
}
