package agon.train;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import agon.spec.BadInput;
import agon.spec.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.function.Function;
import java.util.zip.CRC32;

/** A kind of binary file: a line that names the kind, a version, the body's length and checksum, then the body. */
public record FileFormat(String kind, int version) {
    public static final int MOST_HEADER_BYTES = 64;

    private static final int NUMBERS = 3 * Integer.BYTES;

    /** Replaces the file in one step, so that a kill leaves either the old one or the new. */
    public void write(Path file, byte[] body) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        ByteBuffer header = ByteBuffer.allocate(title().length + NUMBERS)
                .put(title())
                .putInt(version)
                .putInt(body.length)
                .putInt(checksum(body));
        ByteBuffer[] parts = {header.flip(), ByteBuffer.wrap(body)};
        try (FileChannel out = FileChannel.open(draft, CREATE, TRUNCATE_EXISTING, WRITE)) {
            while (parts[1].hasRemaining()) {
                out.write(parts);
            }
            out.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Anything wrong with the file is a {@link BadInput} that names it. */
    public <T> T read(Path file, Function<ByteBuffer, T> parser) {
        return InputFiles.read(file, in -> {
            try {
                return parser.apply(body(in));
            } catch (BufferUnderflowException | IndexOutOfBoundsException malformed) {
                throw damaged("its contents make no sense");
            }
        });
    }

    public ByteBuffer body(InputStream in) throws IOException {
        if (!Arrays.equals(in.readNBytes(title().length), title())) {
            throw new BadInput("this is not a " + kind + " from 'agon train'");
        }
        ByteBuffer numbers = ByteBuffer.wrap(in.readNBytes(NUMBERS));
        int found = numbers.getInt();
        if (found != version) {
            throw new BadInput("this " + kind + " has version " + found + ", and Agon reads version " + version);
        }
        int length = numbers.getInt();
        byte[] body = in.readNBytes(Math.max(length, 0));
        if (body.length != length || in.read() >= 0) {
            throw damaged("its length is wrong");
        }
        if (checksum(body) != numbers.getInt()) {
            throw damaged("its checksum is wrong");
        }
        return ByteBuffer.wrap(body);
    }

    public BadInput damaged(String sign) {
        return new BadInput("this " + kind + " is damaged: " + sign);
    }

    private byte[] title() {
        return ("Agon " + kind + "\n").getBytes(US_ASCII);
    }

    private static int checksum(byte[] body) {
        CRC32 crc = new CRC32();
        crc.update(body);
        return (int) crc.getValue();
    }
}
