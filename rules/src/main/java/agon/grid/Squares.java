package agon.grid;

import java.util.stream.IntStream;

/** A set of squares as a value, for setting up tables and positions. Inner loops use {@link Bits}. */
public record Squares(long low, long high) {

    public static Squares of(IntStream squares) {
        long low = 0;
        long high = 0;
        for (int square : squares.toArray()) {
            low |= Bits.low(square);
            high |= Bits.high(square);
        }
        return new Squares(low, high);
    }

    public boolean contains(int square) {
        return Bits.contains(low, high, square);
    }

    public int count() {
        return Bits.count(low, high);
    }
}
