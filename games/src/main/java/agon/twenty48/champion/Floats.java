package agon.twenty48.champion;

/** Chooses among the values of a position's slides. */
final class Floats {
    private Floats() {}

    /** The first of the largest among the first {@code count} values, or 0 if there are none. */
    static int indexOfLargest(float[] values, int count) {
        int largest = 0;
        for (int i = 1; i < count; i++) {
            largest = values[i] > values[largest] ? i : largest;
        }
        return largest;
    }
}
