package agon.isolation;

import agon.grid.ColumnShift;
import agon.grid.Grid;
import agon.grid.Squares;

/** A queen's moves, found without loops by "obstruction difference", which needs no tables made for one board size. */
final class QueenMoves extends Movement {
    /** In opposite pairs: towards lower squares, then towards higher ones. */
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}};

    private static final int RAYS = STEPS.length;

    // For each square, its rays to the edge in the order of STEPS.
    private final long[] raysLow;
    private final long[] raysHigh;

    private final ColumnShift oneColumn;
    private final long notFirstColumn;
    private final long notLastColumn;
    private final WideQueenFill wideFill;

    /** Whether three doublings of a step cross the board, as {@link #fill} needs. */
    private final boolean isSmall;

    QueenMoves(Grid grid) {
        super(grid, STEPS);
        raysLow = new long[grid.squares() * RAYS];
        raysHigh = new long[grid.squares() * RAYS];
        for (int i = 0; i < raysLow.length; i++) {
            Squares ray = Squares.of(grid.ray(i / RAYS, STEPS[i % RAYS][0], STEPS[i % RAYS][1]));
            raysLow[i] = ray.low();
            raysHigh[i] = ray.high();
        }
        oneColumn = new ColumnShift(grid, 1);
        notFirstColumn = grid.where(square -> grid.column(square) > 0).low();
        notLastColumn =
                grid.where(square -> grid.column(square) < grid.width() - 1).low();
        wideFill = new WideQueenFill(grid);
        isSmall = Math.max(width, grid.height()) <= 9 && !wide;
    }

    @Override
    long movesLow(int square, long freeLow, long freeHigh) {
        return square < Long.SIZE
                ? inOwnWord(raysLow, square * RAYS, freeLow)
                : inOtherWord(raysLow, square * RAYS, freeLow, raysHigh, freeHigh, 0);
    }

    @Override
    long movesHigh(int square, long freeLow, long freeHigh) {
        if (!wide) {
            return 0;
        }
        return square < Long.SIZE
                ? inOtherWord(raysHigh, square * RAYS, freeHigh, raysLow, freeLow, 1)
                : inOwnWord(raysHigh, square * RAYS, freeHigh);
    }

    private static long inOwnWord(long[] rays, int first, long free) {
        long blocked = ~free;
        return free
                & (line(rays[first], rays[first + 1], blocked)
                        | line(rays[first + 2], rays[first + 3], blocked)
                        | line(rays[first + 4], rays[first + 5], blocked)
                        | line(rays[first + 6], rays[first + 7], blocked));
    }

    /** A ray gets into the other word only if it is clear in the queen's own. */
    private static long inOtherWord(long[] rays, int first, long free, long[] ownRays, long ownFree, int way) {
        long reached = 0;
        for (int i = first; i < first + RAYS; i += 2) {
            reached |= (ownRays[i + way] & ~ownFree) == 0 ? line(rays[i], rays[i + 1], ~free) : 0;
        }
        return reached & free;
    }

    /** Subtracting the nearest obstruction below from those above flips exactly the bits between the nearest two. */
    private static long line(long below, long above, long blocked) {
        long nearestBelow = Long.MIN_VALUE >>> Long.numberOfLeadingZeros((below & blocked) | 1);
        long blockedAbove = above & blocked;
        return (below | above) & (blockedAbove ^ (blockedAbove - nearestBelow));
    }

    @Override
    long spreadLow(long fromLow, long fromHigh, long freeLow, long freeHigh) {
        if (!isSmall) {
            return wideFill.low(fromLow, fromHigh, freeLow, freeHigh);
        }
        long rightwards = freeLow & notFirstColumn;
        long leftwards = freeLow & notLastColumn;
        return fill(fromLow, 1, rightwards, leftwards)
                | fill(fromLow, width, freeLow, freeLow)
                | fill(fromLow, width + 1, rightwards, leftwards)
                | fill(fromLow, width - 1, leftwards, rightwards);
    }

    @Override
    long spreadHigh(long fromLow, long fromHigh, long freeLow, long freeHigh) {
        return wide ? wideFill.high(fromLow, fromHigh, freeLow, freeHigh) : 0;
    }

    @Override
    long aroundLow(long low, long high) {
        long row = low | (wide ? oneColumn.low(low, high) : oneColumn.of(low));
        long near = row | row << width | row >>> width;
        return wide ? near | (high | oneColumn.high(low, high)) << (Long.SIZE - width) : near;
    }

    @Override
    long aroundHigh(long low, long high) {
        if (!wide) {
            return 0;
        }
        long row = high | oneColumn.high(low, high);
        return row | row << width | row >>> width | (low | oneColumn.low(low, high)) >>> (Long.SIZE - width);
    }

    /** Slides a whole set both ways along one line, doubling the step each time (a Kogge-Stone fill). */
    private static long fill(long from, int step, long openUp, long openDown) {
        long up = from << step & openUp;
        long down = from >>> step & openDown;
        up |= up << step & openUp;
        down |= down >>> step & openDown;
        long twoUp = openUp & openUp << step;
        long twoDown = openDown & openDown >>> step;
        up |= up << (2 * step) & twoUp;
        down |= down >>> (2 * step) & twoDown;
        up |= up << (4 * step) & twoUp & twoUp << (2 * step);
        down |= down >>> (4 * step) & twoDown & twoDown >>> (2 * step);
        return up | down;
    }
}
