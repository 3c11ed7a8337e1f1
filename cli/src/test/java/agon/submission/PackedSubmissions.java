package agon.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.sandbox.FileCache;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Gives the fuzzer the way from a student's zip to the recipe that would build it. */
public final class PackedSubmissions {
    private PackedSubmissions() {}

    public static void read(byte[] zip) {
        Bundle files = Tidying.tidy(Bundle.unzip(zip), List.of());
        assertThat(files.files().keySet())
                .noneMatch(path -> path.startsWith("/") || ("/" + path + "/").contains("/../"));
        assertThat(FileCache.fingerprint(Bundle.unzip(files.zip()).files()))
                .isEqualTo(FileCache.fingerprint(files.files()));
        assertThat(Recipe.of(files).run()).isNotEmpty();
    }

    public static List<byte[]> examples() {
        try {
            ByteArrayOutputStream tar = new ByteArrayOutputStream();
            try (TarArchiveOutputStream out = new TarArchiveOutputStream(tar)) {
                out.putArchiveEntry(new TarArchiveEntry("a/bot.cpp"));
                out.closeArchiveEntry();
            }
            return List.of(
                    zip("a/agon.yaml", "build: make\r\nrun: ./bot".getBytes(UTF_8)),
                    zip("a.zip", zip("p/Bot.java", "package p;".getBytes(UTF_8))),
                    zip("a.tar", Arrays.copyOf(tar.toByteArray(), 1024)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** It doesn't compress, so that the fuzzer can change what is inside. */
    private static byte[] zip(String path, byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.setLevel(0);
            out.putNextEntry(new ZipEntry(path));
            out.write(contents);
        }
        return bytes.toByteArray();
    }
}
