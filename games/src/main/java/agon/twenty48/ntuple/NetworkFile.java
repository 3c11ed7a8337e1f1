package agon.twenty48.ntuple;

import agon.train.FileFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;

/**
 * A network on disk. Most weights are 0, so a bitmap says which are stored. The low and the high bytes of those follow
 * apart, since they compress better so.
 *
 * <p>Rival moves often differ by less than one slide, so the weights that every game meets must be kept finely. They
 * are few. The rest are rounded more coarsely the less they were visited, many of them to 0, until the file fits.
 */
final class NetworkFile {
    static final FileFormat FORMAT = new FileFormat("2048 network", 1);

    /** The least step to which weights are rounded, in {@link Network#PARTS} of a slide. */
    private static final int FINEST_STEP = 8;

    /** Rounds a weight that was visited once to about ten steps. */
    private static final double LEAST_COARSENESS = 60;

    private static final int HEAD_BYTES = 3 * Integer.BYTES;
    private static final int BITMAP_BYTES = Tuples.WEIGHTS / Byte.SIZE;

    private NetworkFile() {}

    static void write(Weights weights, Path file, long mostBytes) throws IOException {
        long room = mostBytes - FileFormat.MOST_HEADER_BYTES;
        int[] visited = weights.visited();
        double coarseness = LEAST_COARSENESS;
        byte[] body = encode(weights, visited, coarseness);
        while (body.length > room) {
            // Size falls as about the cube root of coarseness, so this closes in without going much too far.
            coarseness *= 1.04 * StrictMath.pow((double) body.length / (double) room, 2.5);
            body = encode(weights, visited, coarseness);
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

    private static byte[] encode(Weights weights, int[] visited, double coarseness) throws IOException {
        double largest = Arrays.stream(visited)
                .mapToDouble(index -> Math.abs(Network.PARTS * weights.weight(index)))
                .max()
                .orElse(0);
        // Rounding can as much as double a weight.
        int step = Math.max(FINEST_STEP, (int) Math.ceil(2 * largest / Short.MAX_VALUE));
        byte[] bitmap = new byte[BITMAP_BYTES];
        byte[] low = new byte[visited.length];
        byte[] high = new byte[visited.length];
        int count = 0;
        for (int index : visited) {
            // For a given size of file, rounding to this quantum gives the least squared error over all visits.
            int quantum = Integer.highestOneBit((int) (1 + coarseness / Math.sqrt(weights.experience(index))));
            int steps = quantum * Math.round(Network.PARTS * weights.weight(index) / step / quantum);
            if (steps != 0) {
                bitmap[index / Byte.SIZE] |= (byte) (1 << (index % Byte.SIZE));
                low[count] = (byte) steps;
                high[count++] = (byte) (steps >> 8);
            }
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.write(ByteBuffer.allocate(HEAD_BYTES)
                .putInt(Math.round(Network.PARTS * weights.optimism()))
                .putInt(step)
                .putInt(count)
                .array());
        try (DeflaterOutputStream out = new DeflaterOutputStream(body)) {
            out.write(bitmap);
            out.write(low, 0, count);
            out.write(high, 0, count);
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
