package agon.submission;

import agon.spec.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.function.IOSupplier;

/**
 * An entry of a zip or a folder that has been listed and not yet read, so that a bad one is refused at little cost.
 *
 * @param path with {@code /} between its parts
 * @param size as the zip claims, which may be a lie
 */
public record Member(String path, Type type, long size, Instant modified, IOSupplier<InputStream> contents) {
    public enum Type {
        FILE,
        FOLDER,
        /** A link, a device or a pipe. */
        OTHER
    }

    /** The most entries of a zip or folder, which may hold a whole class. */
    public static final int MOST = 200_000;

    private static final int LONGEST_PATH = 1000;
    private static final int LONGEST_NAME = 255;

    /** What tools leave among the code. */
    private static final Pattern CLUTTER = Pattern.compile("(?s)(^|/)(\\.git|\\.hg|\\.idea|\\.vscode|\\.?venv|\\.bin"
            + "|__MACOSX|__pycache__|\\.DS_Store|\\._[^/]*|Thumbs\\.db)(/|$)");

    private static final Pattern DATABASE_PART = Pattern.compile("(?s).*-(wal|shm|lock)");

    /** The other ways of packing need libraries that Agon lacks. */
    private static final Set<ZipMethod> METHODS =
            EnumSet.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    /** Throws {@link BadInput} if any path leads out of the zip. Clutter is left out. */
    public static List<Member> list(ZipFile zip) {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        requireFew(entries.size());
        List<Member> members = new ArrayList<>();
        for (ZipArchiveEntry entry : entries) {
            String path = checked(name(entry));
            Type type =
                    entry.isUnixSymlink() ? Type.OTHER : name(entry).matches("(?s).*[/\\\\]") ? Type.FOLDER : Type.FILE;
            if (!isClutter(path)) {
                Instant modified = Instant.ofEpochMilli(entry.getTime());
                members.add(new Member(path, type, entry.getSize(), modified, () -> open(zip, entry)));
            }
        }
        return members;
    }

    /** A file, or a folder with all that is in it, under this path. Links within the folder are not followed. */
    public static List<Member> list(Path fileOrFolder, String path) throws IOException {
        Path root = fileOrFolder.toRealPath();
        List<Member> members = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean isEnvironment = !folder.equals(root) && Files.exists(folder.resolve("pyvenv.cfg"));
                return !isEnvironment && add(folder, attributes)
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // No program may see Agon's database, and to open and close one of its files would drop Agon's locks.
                if (!DATABASE_PART.matcher(file.toString()).matches() && !new File(file + "-lock").exists()) {
                    add(file, attributes);
                }
                return FileVisitResult.CONTINUE;
            }

            private boolean add(Path file, BasicFileAttributes attributes) {
                String whole =
                        checked(path + "/" + root.relativize(file).toString().replace(File.separatorChar, '/'), true);
                if (!isClutter(whole)) {
                    Type type = attributes.isRegularFile()
                            ? Type.FILE
                            : attributes.isDirectory() ? Type.FOLDER : Type.OTHER;
                    Instant modified = attributes.lastModifiedTime().toInstant();
                    members.add(new Member(whole, type, attributes.size(), modified, () -> Files.newInputStream(file)));
                    requireFew(members.size());
                }
                return whole.isEmpty() || !isClutter(whole);
            }
        });
        return members;
    }

    public Member at(String newPath) {
        return new Member(newPath, type, size, modified, contents);
    }

    /** A path of an archive's in its plain form. It throws {@link BadInput} if the path could lead elsewhere. */
    static String checked(String path) {
        return checked(path, false);
    }

    static boolean isClutter(String path) {
        return path.isEmpty() || CLUTTER.matcher(path).find();
    }

    private static String checked(String path, boolean mayBeAbsolute) {
        // Zips from Windows may have backslashes, and those from a Mac have accents apart from their letters.
        String plain = Normalizer.normalize(path.replace('\\', '/'), Normalizer.Form.NFC);
        List<String> parts = Arrays.stream(plain.split("/", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
        if (parts.contains("..") || (!mayBeAbsolute && plain.matches("(?s)(/.|[A-Za-z]:).*"))) {
            throw new BadInput("the path " + BadInput.quote(path) + " leads out of the archive");
        }
        if (plain.length() > LONGEST_PATH
                || plain.indexOf(0) >= 0
                || parts.stream().anyMatch(part -> part.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME)) {
            throw new BadInput("the path " + BadInput.quote(path) + " is too long, or is not a valid file name");
        }
        return String.join("/", parts);
    }

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (!METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
            throw new IOException("it is packed in an unusual way. Make a plain zip");
        }
        return zip.getInputStream(entry);
    }

    /** Many tools write UTF-8 without saying so, and older ones on Windows write the code page of DOS. */
    private static String name(ZipArchiveEntry entry) {
        boolean isUtf8 = entry.getNameSource() != ZipArchiveEntry.NameSource.NAME
                || Arrays.equals(
                        entry.getRawName(),
                        new String(entry.getRawName(), StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8));
        return isUtf8 ? entry.getName() : new String(entry.getRawName(), Charset.forName("IBM437"));
    }

    static void requireFew(int entries) {
        if (entries > MOST) {
            throw new BadInput("it has more than " + MOST + " files and folders");
        }
    }
}
