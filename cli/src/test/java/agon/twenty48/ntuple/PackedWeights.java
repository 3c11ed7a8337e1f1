package agon.twenty48.ntuple;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;

/** Lets the fuzzer reach the body of a weights file, which the checksum would otherwise shield from it. */
public final class PackedWeights {
    private PackedWeights() {}

    public static void read(byte[] body) {
        try {
            Path file = Files.createTempFile("agon", ".ntuple");
            try {
                TileDesign.FILE.format().write(file, body);
                TileDesign.FILE.read(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A network with two weights. */
    public static List<byte[]> examples() {
        byte[] plain = new byte[TileTuples.WEIGHTS / Byte.SIZE + 4];
        plain[0] = 3;
        plain[plain.length - 1] = 7;
        ByteBuffer body = ByteBuffer.allocate(1 << 16).putInt(1000).putInt(32).putInt(2);
        Deflater deflater = new Deflater();
        deflater.setInput(plain);
        deflater.finish();
        deflater.deflate(body);
        deflater.end();
        return List.of(Arrays.copyOf(body.array(), body.position()));
    }
}
