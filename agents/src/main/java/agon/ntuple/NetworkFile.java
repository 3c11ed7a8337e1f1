package agon.ntuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;

/**
 * A network on disk. Most weights are never visited, so a bitmap says which are stored. The low and the high bytes of
 * those follow apart, since they compress better so.
 */
final class NetworkFile {
    static final FileFormat FORMAT = new FileFormat("2048 network", 1);

    /** In points. Rounding to it moves a board's value by about 50, where values run to hundreds of thousands. */
    private static final int STEP = 32;

    private static final int SAMPLE = 100_000;
    private static final int HEAD_BYTES = 3 * Integer.BYTES;
    private static final int BITMAP_BYTES = Tuples.WEIGHTS / Byte.SIZE;

    private NetworkFile() {}

    static void write(Weights weights, Path file, long mostBytes) throws IOException {
        long room = mostBytes - FileFormat.MOST_HEADER_BYTES;
        int[] kept = weights.visited();
        byte[] body = encode(weights, kept);
        while (body.length > room) {
            kept = mostExperienced(weights, kept, 0.995 * room / body.length);
            body = encode(weights, kept);
        }
        FORMAT.write(file, body);
    }

    static Network decode(ByteBuffer body) {
        int base = body.getInt();
        int step = body.getInt();
        int count = body.getInt();
        if (count < 0 || count > Tuples.WEIGHTS) {
            throw FORMAT.damaged("it counts " + count + " weights");
        }
        byte[] plain = inflate(body, BITMAP_BYTES + 2 * count);
        short[] weights = new short[Tuples.WEIGHTS];
        int next = BITMAP_BYTES;
        for (int i = 0; i < BITMAP_BYTES; i++) {
            for (int bits = plain[i] & 0xFF; bits != 0; bits &= bits - 1) {
                int index = Byte.SIZE * i + Integer.numberOfTrailingZeros(bits);
                weights[index] = (short) ((plain[next] & 0xFF) | (plain[next + count] << 8));
                next++;
            }
        }
        return new Network(weights, step, base);
    }

    /** About that share of the indices. A weight with little experience can't have moved far, so it is missed least. */
    private static int[] mostExperienced(Weights weights, int[] indices, double share) {
        int stride = 1 + indices.length / SAMPLE;
        double[] sample = IntStream.range(0, indices.length / stride)
                .mapToDouble(i -> weights.experience(indices[i * stride]))
                .sorted()
                .toArray();
        double least = sample[(int) ((1 - share) * sample.length)];
        return Arrays.stream(indices)
                .filter(index -> weights.experience(index) > least)
                .toArray();
    }

    private static byte[] encode(Weights weights, int[] kept) throws IOException {
        double largest = Arrays.stream(kept)
                .mapToDouble(index -> Math.abs(weights.learned(index)))
                .max()
                .orElse(0);
        int step = Math.max(STEP, (int) Math.ceil(largest / Short.MAX_VALUE));
        byte[] plain = new byte[BITMAP_BYTES + 2 * kept.length];
        for (int i = 0; i < kept.length; i++) {
            int steps = Math.round(weights.learned(kept[i]) / step);
            plain[kept[i] / Byte.SIZE] |= (byte) (1 << (kept[i] % Byte.SIZE));
            plain[BITMAP_BYTES + i] = (byte) steps;
            plain[BITMAP_BYTES + kept.length + i] = (byte) (steps >> 8);
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.write(ByteBuffer.allocate(HEAD_BYTES)
                .putInt(Math.round(weights.optimism()))
                .putInt(step)
                .putInt(kept.length)
                .array());
        try (DeflaterOutputStream out = new DeflaterOutputStream(body)) {
            out.write(plain);
        }
        return body.toByteArray();
    }

    private static byte[] inflate(ByteBuffer deflated, int length) {
        Inflater inflater = new Inflater();
        try {
            byte[] plain = new byte[length];
            inflater.setInput(deflated);
            if (inflater.inflate(plain) != length) {
                throw FORMAT.damaged("it ends too soon");
            }
            return plain;
        } catch (DataFormatException garbled) {
            throw FORMAT.damaged("it can't be unpacked");
        } finally {
            inflater.end();
        }
    }
}
