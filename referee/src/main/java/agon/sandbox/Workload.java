package agon.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * A command, with the files that it works on.
 *
 * @param workingFolder within {@code files}, or empty for that folder itself
 * @param diskBytes the room for its copy of the files, and for all that it writes
 * @param needsAgonsClasses whether it is a Java program, which may use Agon's own rules
 */
public record Workload(
        List<String> words, Path files, String workingFolder, long diskBytes, boolean needsAgonsClasses) {
    /** Where a Java program finds Agon's classes, inside the sandbox as well as outside. */
    public static List<Path> agonsClassPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .toList();
    }
}
