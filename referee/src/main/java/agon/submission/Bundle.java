package agon.submission;

import agon.spec.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * One submission's files, in memory. Whatever they were read from, they are within the limits, and each has a path that
 * stays inside its folder. Every way of reading throws {@link BadInput} for anything else.
 */
public final class Bundle {
    /** The limit for all files together, and for an archive of them. */
    public static final int MOST_BYTES = 64 << 20;

    public static final int MOST_FILES = 5000;

    private static final int MOST_ARCHIVES = 10;
    private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(zip|tar|tgz|tar\\.gz)");

    /** A tar has a header and padding for each file and folder. */
    private static final int MOST_TAR_BYTES = MOST_BYTES + 4096 * MOST_FILES;

    private final NavigableMap<String, byte[]> files = new TreeMap<>();
    private long bytes;

    public static Bundle unzip(byte[] zip) {
        requireSmall(zip.length);
        // The library would read a whole index of millions of entries before any of them could be counted.
        ByteBuffer words = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        Member.requireFew((int) IntStream.range(0, zip.length - Integer.BYTES)
                .filter(at -> words.getInt(at) == ZipEntry.CENSIG)
                .count());
        return reading(() -> {
            try (ZipFile opened = open(new SeekableInMemoryByteChannel(zip))) {
                return of(Member.list(opened));
            }
        });
    }

    /** Reads a folder, an archive, or any other single file. */
    public static Bundle read(Path path) {
        if (!Files.exists(path)) {
            throw new BadInput("there is no file or folder " + path);
        }
        String name = Files.isDirectory(path) ? "" : String.valueOf(path.getFileName());
        Bundle read = copy(path, name);
        return isArchive(name) ? read.withArchivesOpened() : read;
    }

    /** One file under its own name, or the files of an archive if that is what the name says. */
    public static Bundle of(String name, byte[] contents) {
        String path = Member.checked(name);
        if (Member.isClutter(path)) {
            throw new BadInput(BadInput.quote(name) + " can't be the name of a bot's file");
        }
        Bundle file = new Bundle();
        file.put(path, contents);
        return file.withArchivesOpened();
    }

    public static Bundle of(List<Member> members) {
        Bundle bundle = new Bundle();
        // The sizes that are claimed are checked first, so an honest bomb costs nothing.
        long claimed = 0;
        for (Member member : members) {
            requireNoLink(member.type() == Member.Type.OTHER, member.path());
            claimed += member.type() == Member.Type.FILE ? Math.min(Math.max(0, member.size()), MOST_BYTES + 1) : 0;
        }
        requireSmall(claimed);
        return reading(() -> {
            for (Member member : members) {
                if (member.type() == Member.Type.FILE) {
                    try (InputStream in = member.contents().get()) {
                        bundle.add(member.path(), in);
                    }
                }
            }
            return bundle;
        });
    }

    /** Opens a zip by its index alone, so that none of its files is read yet. */
    public static ZipFile open(SeekableByteChannel zip) throws IOException {
        return ZipFile.builder()
                .setSeekableByteChannel(zip)
                .setIgnoreLocalFileHeader(true)
                .get();
    }

    public static boolean isArchive(String name) {
        return ARCHIVE.matcher(name).matches();
    }

    /** The same files always give the same bytes. */
    public byte[] zip() {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return zip.toByteArray();
    }

    /** A file or folder as it is, under a new path. */
    static Bundle copy(Path fileOrFolder, String path) {
        return reading(() -> of(Member.list(fileOrFolder, path)));
    }

    static Bundle untar(InputStream tar) {
        return reading(() -> {
            Bundle bundle = new Bundle();
            TarArchiveInputStream in = new TarArchiveInputStream(
                    BoundedInputStream.builder()
                            .setInputStream(tar)
                            .setMaxCount(MOST_TAR_BYTES)
                            .setOnMaxCount((most, count) -> requireSmall(most))
                            .get(),
                    "UTF-8");
            for (TarArchiveEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                String path = Member.checked(entry.getName());
                // Tar writes a file that has two names once, and then refers to it.
                byte[] twin = entry.isLink() ? bundle.files.get(Member.checked(entry.getLinkName())) : null;
                if (twin != null && !Member.isClutter(path)) {
                    bundle.put(path, twin);
                } else if (!entry.isDirectory() && !Member.isClutter(path)) {
                    requireNoLink(entry.isSymbolicLink() || entry.isLink(), path);
                    bundle.add(path, in);
                }
            }
            return bundle;
        });
    }

    SortedMap<String, byte[]> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** The room that a copy needs, in whole pages. */
    public long diskBytes() {
        return bytes + 4096L * files.size();
    }

    /** Adds a file, or replaces the one at its path. */
    void put(String path, byte[] contents) {
        String inside = files.ceilingKey(path + "/");
        boolean clashes = inside != null && inside.startsWith(path + "/");
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            clashes |= files.containsKey(path.substring(0, slash));
        }
        if (clashes) {
            throw new BadInput("the path " + BadInput.quote(path) + " makes one name both a file and a folder");
        }
        byte[] replaced = files.put(path, contents);
        bytes += contents.length - (replaced == null ? 0 : replaced.length);
        requireSmall(bytes);
        requireFew(files.size());
    }

    /** The files whose paths start with a folder's, such as {@code src/}, without that start. */
    Bundle within(String folder) {
        Bundle inner = new Bundle();
        files.forEach((path, contents) -> {
            if (path.startsWith(folder)) {
                inner.put(path.substring(folder.length()), contents);
            }
        });
        return inner;
    }

    /** These files, with each archive among them replaced by its own files. */
    Bundle withArchivesOpened() {
        if (files.keySet().stream().filter(Bundle::isArchive).count() > MOST_ARCHIVES) {
            throw new BadInput("it has no code, but more than " + MOST_ARCHIVES + " archives");
        }
        Bundle opened = new Bundle();
        long unpacked = 0;
        int count = 0;
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String path = file.getKey();
            if (isArchive(path)) {
                Bundle inner = BadInput.at(BadInput.quote(path), () -> unpack(path, file.getValue()));
                // Many archives that overwrite one another's files would otherwise be unpacked without end.
                unpacked += inner.bytes;
                count += inner.files.size();
                requireSmall(unpacked);
                requireFew(count);
                String folder = path.substring(0, path.lastIndexOf('/') + 1);
                inner.files.forEach((name, contents) -> opened.put(Member.checked(folder + name), contents));
            } else {
                opened.put(path, file.getValue());
            }
        }
        return opened;
    }

    private static Bundle unpack(String name, byte[] archive) {
        String lower = name.toLowerCase(Locale.ROOT);
        InputStream in = new ByteArrayInputStream(archive);
        return lower.endsWith(".zip")
                ? unzip(archive)
                : untar(lower.endsWith("gz") ? reading(() -> new GZIPInputStream(in)) : in);
    }

    private void add(String path, InputStream in) throws IOException {
        if (files.containsKey(path)) {
            throw new BadInput("it has two files called " + BadInput.quote(path));
        }
        put(path, in.readNBytes((int) (MOST_BYTES - bytes) + 1));
    }

    /** The library answers some damaged archives with unchecked exceptions. */
    private static <T> T reading(IOSupplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInput refused) {
            throw refused;
        } catch (IOException | RuntimeException damaged) {
            Throwable cause = Objects.requireNonNullElse(damaged.getCause(), damaged);
            throw new BadInput("it can't be read: " + cause.getMessage(), damaged);
        }
    }

    static void requireSmall(long size) {
        if (size > MOST_BYTES) {
            throw new BadInput("it is larger than " + (MOST_BYTES >> 20) + " MB, unpacked");
        }
    }

    private static void requireFew(int files) {
        if (files > MOST_FILES) {
            throw new BadInput("it has more than " + MOST_FILES + " files");
        }
    }

    private static void requireNoLink(boolean isLink, String path) {
        if (isLink) {
            throw new BadInput(BadInput.quote(path) + " is a link, and only plain files are taken");
        }
    }
}
