package agon.process;

import agon.spec.TempFolder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.stream.Stream;

/**
 * The Python package {@code agon}, which lies among Agon's classes so that it is wherever Agon is. Python could import
 * it from the jar, but would then read the jar's whole index and compile the package at every start.
 */
public final class PythonPackage {
    private static final String ROOT = "python/";
    private static final String MARKER = "agon/py.typed";

    private PythonPackage() {}

    /** Copies the package into a new temporary folder, which the caller must delete. */
    static Path unpack() throws IOException {
        Path folder;
        try {
            folder = Files.createTempDirectory("agon-python-");
        } catch (IOException unusable) {
            throw TempFolder.unusable("the Python package", unusable);
        }
        for (Map.Entry<String, byte[]> file : contents().entrySet()) {
            Path copy = folder.resolve(file.getKey());
            Files.createDirectories(copy.getParent());
            Files.write(copy, file.getValue());
        }
        return folder;
    }

    /** The package's files, by their paths. */
    public static Map<String, byte[]> contents() throws IOException {
        Map<String, byte[]> contents = new HashMap<>();
        for (String name : files()) {
            try (InputStream file = resource(name).openStream()) {
                contents.put(name, file.readAllBytes());
            }
        }
        return contents;
    }

    /** Adds a folder after those that the user has put on Python's path. */
    static void addToPath(Path folder, Map<String, String> environment) {
        // Otherwise the hashes of strings, and so the order of a set of them, differ from one process to the next.
        environment.put("PYTHONHASHSEED", "0");
        // On Windows, Python would read and write in a code page that lacks most letters.
        environment.putIfAbsent("PYTHONUTF8", "1");
        environment.merge(
                "PYTHONPATH", folder.toString(), (own, ours) -> own.isEmpty() ? ours : own + File.pathSeparator + ours);
    }

    private static List<String> files() throws IOException {
        URL marker = resource(MARKER);
        if (marker.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(ROOT) && !name.endsWith("/"))
                    .map(name -> name.substring(ROOT.length()))
                    .toList();
        }
        Path root = Path.of(URI.create(marker.toString())).resolve("../..").normalize();
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }

    private static URL resource(String name) {
        return Objects.requireNonNull(PythonPackage.class.getResource("/" + ROOT + name), name);
    }
}
