package agon.ntuple;

import agon.spec.BadInput;
import agon.train.FileFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;

/**
 * A network on disk. Most weights are 0, so a bitmap says which are stored. The low and the high bytes of those follow
 * apart, since they compress better so.
 *
 * <p>Rival moves often differ by very little, so the weights that every game meets must be kept finely. They
 * are few. The rest are rounded more coarsely the less they were visited, many of them to 0, until the file fits.
 *
 * @param size how many weights there are, which is a multiple of 8
 * @param label the game, as a first line that keeps another game from using the weights; empty if the format says that
 */
public record NetworkFile(FileFormat format, int size, String label) {
    /** The least step to which weights are rounded, in {@link Network#PARTS}. */
    private static final int FINEST_STEP = 8;

    /** Rounds a weight that was visited once to about ten steps. */
    private static final double LEAST_COARSENESS = 60;

    private static final int HEAD_BYTES = 3 * Integer.BYTES;

    public void write(Weights weights, Path file, long mostBytes) throws IOException {
        long room = mostBytes - FileFormat.MOST_HEADER_BYTES;
        int[] visited = weights.visited();
        double coarseness = LEAST_COARSENESS;
        byte[] body = encode(weights, visited, coarseness);
        while (body.length > room) {
            // Size falls as about the cube root of coarseness, so this closes in without going much too far.
            coarseness *= 1.04 * StrictMath.pow((double) body.length / (double) room, 2.5);
            body = encode(weights, visited, coarseness);
        }
        format.write(file, body);
    }

    public Network read(Path file) {
        return format.read(file, this::decode);
    }

    public Network decode(ByteBuffer body) {
        String found = label.isEmpty() ? "" : readLine(body);
        if (!found.equals(label)) {
            throw new BadInput("this network was trained for " + BadInput.quote(found) + ", not for " + label);
        }
        int base = body.getInt();
        int step = body.getInt();
        int count = body.getInt();
        if (count < 0 || count > size) {
            throw format.damaged("it counts " + count + " weights");
        }
        byte[] plain = inflate(body, bitmapBytes() + 2 * count);
        short[] weights = new short[size];
        int next = bitmapBytes();
        for (int i = 0; i < bitmapBytes(); i++) {
            for (int bits = plain[i] & 0xFF; bits != 0; bits &= bits - 1) {
                int index = Byte.SIZE * i + Integer.numberOfTrailingZeros(bits);
                weights[index] = (short) ((plain[next] & 0xFF) | (plain[next + count] << 8));
                next++;
            }
        }
        return new Network(weights, step, base);
    }

    private byte[] encode(Weights weights, int[] visited, double coarseness) throws IOException {
        double largest = Arrays.stream(visited)
                .mapToDouble(index -> Math.abs(Network.PARTS * weights.weight(index)))
                .max()
                .orElse(0);
        // Rounding can as much as double a weight.
        int step = Math.max(FINEST_STEP, (int) Math.ceil(2 * largest / Short.MAX_VALUE));
        byte[] bitmap = new byte[bitmapBytes()];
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
        if (!label.isEmpty()) {
            body.write((label + "\n").getBytes(StandardCharsets.UTF_8));
        }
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

    private int bitmapBytes() {
        return size / Byte.SIZE;
    }

    private static String readLine(ByteBuffer body) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (byte next = body.get(); next != '\n'; next = body.get()) {
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8);
    }

    private byte[] inflate(ByteBuffer deflated, int length) {
        Inflater inflater = new Inflater();
        try {
            byte[] plain = new byte[length];
            inflater.setInput(deflated);
            if (inflater.inflate(plain) != length) {
                throw format.damaged("it ends too soon");
            }
            return plain;
        } catch (DataFormatException garbled) {
            throw format.damaged("it can't be unpacked");
        } finally {
            inflater.end();
        }
    }
}
