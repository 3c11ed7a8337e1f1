package agon.isolation;

import agon.grid.Grid;
import agon.grid.Squares;

/**
 * Slides a whole set of queens at once, on a board of two words or with long lines. What leaves one word is carried
 * into the other, and slides on there.
 */
final class WideQueenFill {
    /** One of the four lines through a square, with the squares that a step up it, and a step down it, can land on. */
    private record Line(int step, int longest, long upLow, long upHigh, long downLow, long downHigh) {
        long up(long first, long free) {
            long open = free;
            long reached = first & open;
            for (int shift = step; shift < longest; shift *= 2) {
                reached |= (reached << shift) & open;
                open &= open << shift;
            }
            return reached;
        }

        long down(long first, long free) {
            long open = free;
            long reached = first & open;
            for (int shift = step; shift < longest; shift *= 2) {
                reached |= (reached >>> shift) & open;
                open &= open >>> shift;
            }
            return reached;
        }

        long low(long fromLow, long fromHigh, long freeLow, long freeHigh) {
            long carried = fromHigh == 0 ? 0 : fromHigh | down(fromHigh >>> step, freeHigh & downHigh);
            return up(fromLow << step, freeLow & upLow)
                    | down(fromLow >>> step | carried << (Long.SIZE - step), freeLow & downLow);
        }

        long high(long fromLow, long fromHigh, long freeLow, long freeHigh) {
            long carried = fromLow | up(fromLow << step, freeLow & upLow);
            return down(fromHigh >>> step, freeHigh & downHigh)
                    | up(fromHigh << step | carried >>> (Long.SIZE - step), freeHigh & upHigh);
        }
    }

    private final Line[] lines;

    WideQueenFill(Grid grid) {
        lines = new Line[] {line(grid, 1, 0), line(grid, 0, 1), line(grid, 1, 1), line(grid, -1, 1)};
    }

    long low(long fromLow, long fromHigh, long freeLow, long freeHigh) {
        long reached = 0;
        for (Line line : lines) {
            reached |= line.low(fromLow, fromHigh, freeLow, freeHigh);
        }
        return reached;
    }

    long high(long fromLow, long fromHigh, long freeLow, long freeHigh) {
        long reached = 0;
        for (Line line : lines) {
            reached |= line.high(fromLow, fromHigh, freeLow, freeHigh);
        }
        return reached;
    }

    private static Line line(Grid grid, int columns, int rows) {
        int step = columns + rows * grid.width();
        int longest = Math.min(Long.SIZE, step * ((rows == 0 ? grid.width() : grid.height()) - 1));
        Squares up = grid.where(square -> grid.step(square, -columns, -rows) != Grid.NONE);
        Squares down = grid.where(square -> grid.step(square, columns, rows) != Grid.NONE);
        return new Line(step, longest, up.low(), up.high(), down.low(), down.high());
    }
}
