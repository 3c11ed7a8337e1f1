package agon.result;

import java.util.Arrays;
import java.util.Map;

/**
 * A stored copy of something that was derived from results, as it is being saved or loaded. An object passes each of its
 * fields through it, as in {@code played = snapshot.integer(played)}. One method thus serves both directions, and the two
 * can't come to disagree about the layout.
 */
@FunctionalInterface
public interface Snapshot {
    /** When saving, this stores the present value and returns it. When loading, it returns the next stored value. */
    long number(long present);

    default int integer(int present) {
        return (int) number(present);
    }

    default double decimal(double present) {
        return Double.longBitsToDouble(number(Double.doubleToRawLongBits(present)));
    }

    default boolean flag(boolean present) {
        return number(present ? 1 : 0) == 1;
    }

    default long[] numbers(long[] present) {
        long[] all = Arrays.copyOf(present, integer(present.length));
        for (int i = 0; i < all.length; i++) {
            all[i] = number(all[i]);
        }
        return all;
    }

    /** Passes the keys of a map. The caller then passes the value of each, in the order that this returns. */
    default int[] keys(Map<Integer, ?> present) {
        long[] keys = numbers(present.keySet().stream().mapToLong(key -> key).toArray());
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }
}
