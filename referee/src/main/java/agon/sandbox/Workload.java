package agon.sandbox;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;

/**
 * A command, with the files that it works on.
 *
 * @param workingFolder within {@code files}, or empty for that folder itself
 * @param diskBytes the room for its copy of the files, and for all that it writes
 * @param needsAgonsClasses whether it is a Java program, which may use Agon's own rules
 */
public record Workload(
        List<String> words, Path files, String workingFolder, long diskBytes, boolean needsAgonsClasses) {
    private static final Set<Path> PLUGINS = new CopyOnWriteArraySet<>();

    /** Lets Java programs use the games of the plug-ins that this process has loaded. */
    public static void share(List<Path> plugins) {
        PLUGINS.addAll(plugins);
    }

    /** Where a Java program finds Agon's classes and its plug-ins, inside the sandbox as well as outside. */
    public static List<Path> agonsClassPath() {
        Stream<Path> own = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of);
        return Stream.concat(own, PLUGINS.stream().filter(Files::exists))
                .map(entry -> entry.toAbsolutePath().normalize())
                .toList();
    }
}
