package agon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import java.util.Arrays;
import java.util.List;

/** Reads what {@link Packer} wrote. Damaged bytes give {@link BadInput}, and never a huge allocation. */
final class Unpacker {
    private final byte[] bytes;
    private int at;

    Unpacker(byte[] bytes) {
        this.bytes = bytes;
    }

    long number() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE && at < bytes.length; shift += 7) {
            byte next = bytes[at++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw damaged();
    }

    boolean hasMore() {
        return at < bytes.length;
    }

    int integer() {
        return (int) number();
    }

    /** The length of what follows, each item of which takes at least a byte. */
    int count() {
        return below(number(), bytes.length - at + 1);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(number(), choices.size()));
    }

    double decimal() {
        return Double.longBitsToDouble(Long.reverse(number()));
    }

    String text() {
        return new String(blob(), UTF_8);
    }

    byte[] blob() {
        int length = count();
        at += length;
        return Arrays.copyOfRange(bytes, at - length, at);
    }

    static int below(long value, int limit) {
        if (value < 0 || value >= limit) {
            throw damaged();
        }
        return (int) value;
    }

    static BadInput damaged() {
        return new BadInput("a match in the database is damaged");
    }
}
