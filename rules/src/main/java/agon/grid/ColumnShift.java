package agon.grid;

/** Moves a whole set of squares some columns to the left and to the right at once, without wrapping round an edge. */
public final class ColumnShift {
    private final int columns;

    // The squares that have room for the step.
    private final long leftLow;
    private final long leftHigh;
    private final long rightLow;
    private final long rightHigh;

    public ColumnShift(Grid grid, int columns) {
        this.columns = columns;
        Squares left = grid.where(square -> grid.step(square, -columns, 0) != Grid.NONE);
        Squares right = grid.where(square -> grid.step(square, columns, 0) != Grid.NONE);
        leftLow = left.low();
        leftHigh = left.high();
        rightLow = right.low();
        rightHigh = right.high();
    }

    /** For a board of one word. */
    public long of(long squares) {
        return (squares & rightLow) << columns | (squares & leftLow) >>> columns;
    }

    public long low(long low, long high) {
        return of(low) | (high & leftHigh) << (Long.SIZE - columns);
    }

    public long high(long low, long high) {
        return (high & rightHigh) << columns
                | (high & leftHigh) >>> columns
                | (low & rightLow) >>> (Long.SIZE - columns);
    }
}
