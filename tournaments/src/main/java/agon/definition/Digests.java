package agon.definition;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/** The SHA-256 of files. Weights can be large and every job names them, so a file is read again only if it changes. */
public final class Digests {
    private record Known(FileTime modified, long size, String digest) {}

    private final Map<Path, Known> known = new HashMap<>();

    public synchronized String get(Path file) {
        try {
            FileTime modified = Files.getLastModifiedTime(file);
            long size = Files.size(file);
            Known last = known.get(file);
            if (last == null || !last.modified().equals(modified) || last.size() != size) {
                last = new Known(modified, size, of(file));
                known.put(file, last);
            }
            return last.digest();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static String of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        }
    }
}
