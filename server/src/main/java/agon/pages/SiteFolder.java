package agon.pages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import agon.json.Json;
import agon.spec.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The folder of a site: {@code index.html}, and the files under {@code data} that it names. The index is replaced last and
 * at one stroke, so an earlier site stays whole until then. Other files, such as {@code .git}, are left alone.
 */
final class SiteFolder {
    /** It tells Agon's own index from one that must not be overwritten. */
    private static final String MARK = "<meta name=\"generator\" content=\"agon site\" />";

    private static final Pattern DATA_FILE = Pattern.compile("([0-9a-f]{20}\\.js|tournament-\\d+\\.[a-z]+)(\\.part)?");

    private final Path index;
    private final Path data;
    private final Set<String> written = ConcurrentHashMap.newKeySet();
    private final LongAdder bytes = new LongAdder();

    SiteFolder(Path folder) throws IOException {
        index = folder.resolve("index.html");
        data = folder.resolve("data");
        for (Path needed : List.of(folder, data)) {
            if (Files.exists(needed) && !Files.isDirectory(needed)) {
                throw new BadInput(needed + " is not a folder");
            }
        }
        if (Files.exists(index) && !Files.readString(index, ISO_8859_1).contains(MARK)) {
            throw new BadInput(index + " was not written by 'agon site'. Move it away, or name another folder");
        }
        Files.createDirectories(data);
    }

    /**
     * Writes a value as gzipped JSON, and returns the file's name. Any thread may call it.
     *
     * <p>The file is a script, because a page that was opened from a disk may load nothing else, and because no host
     * then tries to unzip it. It is named after its content, so no cache can mix an old site with a new one.
     */
    String pack(Object value) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        Json.MAPPER.writeValue(new GZIPOutputStream(zipped), value);
        String script = "document.currentScript.zipped = \""
                + Base64.getEncoder().encodeToString(zipped.toByteArray()) + "\";\n";
        String name = DigestUtils.sha256Hex(script).substring(0, 20) + ".js";
        add(name, script);
        return name;
    }

    void add(String name, String text) throws IOException {
        if (written.add(name)) {
            write(data.resolve(name), text);
        }
    }

    /** Writes the index, and deletes the data of earlier sites, which may be of a tournament that is no longer public. */
    void finish(String page) throws IOException {
        write(index, page);
        try (Stream<Path> files = Files.list(data)) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString();
                if (DATA_FILE.matcher(name).matches() && !written.contains(name)) {
                    Files.delete(file);
                }
            }
        }
    }

    int files() {
        return written.size() + 1;
    }

    long bytes() {
        return bytes.sum();
    }

    private void write(Path file, String text) throws IOException {
        byte[] content = text.getBytes(UTF_8);
        Path part = Files.write(file.resolveSibling(file.getFileName() + ".part"), content);
        Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        bytes.add(content.length);
    }
}
