package agon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Writes values compactly, for {@link Unpacker} to read. */
final class Packer {
    private static final int LONGEST_NUMBER = 10;

    private byte[] bytes = new byte[256];
    private int size;

    /** Seven bits a byte, lowest first, with the top bit set on every byte but the last. */
    Packer number(long value) {
        makeRoom(LONGEST_NUMBER);
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    /** Exact. Reversing the bits makes round values, whose fractions end in zeros, into small numbers. */
    Packer decimal(double value) {
        return number(Long.reverse(Double.doubleToLongBits(value)));
    }

    Packer text(String value) {
        return blob(value.getBytes(UTF_8));
    }

    Packer blob(byte[] value) {
        number(value.length);
        makeRoom(value.length);
        System.arraycopy(value, 0, bytes, size, value.length);
        size += value.length;
        return this;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + more));
        }
    }
}
