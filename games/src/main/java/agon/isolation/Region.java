package agon.isolation;

import agon.grid.Bits;
import agon.grid.Grid;

/** The free squares that a piece could ever reach, found by flooding. It is reused, so that nothing is allocated. */
final class Region {
    private final Movement movement;

    long low;
    long high;

    Region(Movement movement) {
        this.movement = movement;
    }

    /** Floods from a square. A queen gets wherever a king does, so shortest moves are enough. */
    void fill(int square, long freeLow, long freeHigh) {
        flood(movement.stepsLow(square), movement.stepsHigh(square), freeLow, freeHigh, 0, 0);
    }

    /** Floods from two squares at once. */
    void fill(int first, int second, long freeLow, long freeHigh) {
        long nearLow = movement.stepsLow(first) | movement.stepsLow(second);
        long nearHigh = movement.stepsHigh(first) | movement.stepsHigh(second);
        flood(nearLow, nearHigh, freeLow, freeHigh, 0, 0);
    }

    /** Floods from a set of free squares on a board of one word, and returns the region. */
    long fillFrom(long squares, long free) {
        flood(squares, 0, free, 0, 0, 0);
        return low;
    }

    /** Whether no other piece can ever reach a square that this seat can. If so, this is the seat's region. */
    boolean isAlone(IsolationState state, int seat) {
        long rivalsLow = 0;
        long rivalsHigh = 0;
        for (int other = state.after(seat); other != seat; other = state.after(other)) {
            int square = state.place(other);
            if (square != Grid.NONE) {
                rivalsLow |= movement.stepsLow(square);
                rivalsHigh |= movement.stepsHigh(square);
            } else if (!state.isOut(other)) {
                return false;
            }
        }
        int own = state.place(seat);
        return own != Grid.NONE
                && flood(
                        movement.stepsLow(own),
                        movement.stepsHigh(own),
                        state.freeLow(),
                        state.freeHigh(),
                        rivalsLow,
                        rivalsHigh);
    }

    int size() {
        return Bits.count(low, high);
    }

    /** Returns false, unfinished, on meeting one of the squares to avoid. */
    private boolean flood(long seedLow, long seedHigh, long freeLow, long freeHigh, long avoidLow, long avoidHigh) {
        long edgeLow = seedLow & freeLow;
        long edgeHigh = seedHigh & freeHigh;
        long unvisitedLow = freeLow;
        long unvisitedHigh = freeHigh;
        while ((edgeLow | edgeHigh) != 0) {
            if (((edgeLow & avoidLow) | (edgeHigh & avoidHigh)) != 0) {
                return false;
            }
            unvisitedLow ^= edgeLow;
            unvisitedHigh ^= edgeHigh;
            long nextLow = movement.aroundLow(edgeLow, edgeHigh) & unvisitedLow;
            edgeHigh = movement.aroundHigh(edgeLow, edgeHigh) & unvisitedHigh;
            edgeLow = nextLow;
        }
        low = freeLow ^ unvisitedLow;
        high = freeHigh ^ unvisitedHigh;
        return true;
    }
}
