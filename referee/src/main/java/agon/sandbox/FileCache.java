package agon.sandbox;

import agon.spec.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/**
 * The folders that sandboxes are given, in {@code ~/.cache/agon}. Each is named after what it holds and appears whole or
 * not at all, so several Agons can share them, and a {@code kill -9} damages none.
 */
public final class FileCache {
    private static final int FINGERPRINT_BYTES = 8;
    static final String DRAFT = "draft-";

    private static final Path ROOT = chooseRoot();

    /** It is kept because a channel that is collected gives up its lock. */
    @SuppressWarnings("UnusedVariable")
    private static final Optional<CacheLease> LEASE = lease();

    private FileCache() {}

    /** A name for these files, which no others have. */
    public static String fingerprint(SortedMap<String, byte[]> files) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        files.forEach((path, bytes) -> {
            DigestUtils.updateDigest(digest, path + "\0" + bytes.length + "\0");
            digest.update(bytes);
        });
        return HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES);
    }

    /** Where the folder of this name is, or will be. */
    public static Path folder(String name) {
        return ROOT.resolve(name);
    }

    /** Writes the folder of this name, unless it is there already, and returns it. */
    public static Path store(String name, Map<String, byte[]> files) {
        Path folder = folder(name);
        if (Files.isDirectory(folder)) {
            return folder;
        }
        Path draft = draft(files);
        try {
            Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            delete(draft);
            // Another thread or process may have stored the same files first.
            if (!Files.isDirectory(folder)) {
                throw unwritable(failure);
            }
        }
        return folder;
    }

    /** Writes files to a new folder, which the caller must {@link #delete}. All are executable, since few zips say which are. */
    public static Path draft(Map<String, byte[]> files) {
        Path draft = ROOT.resolve(DRAFT + UUID.randomUUID());
        try {
            Files.createDirectories(draft);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = draft.resolve(file.getKey());
                if (Files.exists(path)) {
                    throw new FileAlreadyExistsException(path.toString());
                }
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
            // Under root, a sandbox runs as another user, whatever the umask is. The cache as a whole stays private.
            permit(ROOT, "rwx------");
            try (Stream<Path> all = Files.walk(draft)) {
                for (Path path : all.toList()) {
                    permit(path, "rwxr-xr-x");
                }
            }
            return draft;
        } catch (FileAlreadyExistsException clash) {
            delete(draft);
            // Windows and macOS ignore letter case. That must break one submission, and not the whole run.
            String name = new File(clash.getFile()).getName();
            throw new BadInput("this machine can't tell " + BadInput.quote(name) + " from another file's name", clash);
        } catch (IOException failure) {
            delete(draft);
            throw unwritable(failure);
        }
    }

    public static void delete(Path draft) {
        FileUtils.deleteQuietly(draft.toFile());
    }

    private static void permit(Path path, String permissions) throws IOException {
        if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        }
    }

    private static UncheckedIOException unwritable(IOException failure) {
        return new UncheckedIOException("can't write to " + ROOT + ": " + failure.getMessage(), failure);
    }

    /** Where files can't be locked, nothing is ever pruned. */
    private static Optional<CacheLease> lease() {
        try {
            return Optional.of(new CacheLease(ROOT));
        } catch (IOException noLocks) {
            return Optional.empty();
        }
    }

    /** A service's user may have no home. Its cache then lasts as long as this process. */
    private static Path chooseRoot() {
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        Path usual = Path.of(Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), home + "/.cache"), "agon");
        try {
            if (usual.isAbsolute() && (usual.toFile().mkdirs() || Files.isWritable(usual))) {
                return usual;
            }
            Path temporary = Files.createTempDirectory("agon-cache-");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(temporary)));
            return temporary;
        } catch (IOException failure) {
            throw new UncheckedIOException("can't make a cache in " + usual + " or a temporary folder", failure);
        }
    }
}
