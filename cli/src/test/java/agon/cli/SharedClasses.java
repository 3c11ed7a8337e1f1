package agon.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.local.LocalArena;
import agon.server.Server;
import agon.server.ServerSettings;
import agon.store.Store;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * An archive of ready-parsed classes for the JVMs that tests start, like the one that the launcher makes. The first test
 * that needs it makes it, and it lasts until a jar changes.
 */
final class SharedClasses {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final List<String> ENTRIES =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    private static final List<String> JARS =
            ENTRIES.stream().filter(entry -> entry.endsWith(".jar")).toList();

    /** Only jars can be archived, and they must come first. */
    private static final String CLASS_PATH = String.join(
            File.pathSeparator,
            Stream.concat(JARS.stream(), ENTRIES.stream()).distinct().toList());

    private SharedClasses() {}

    /** The options that give a JVM the tests' class path and the archive. One that the archive doesn't fit ignores it. */
    static synchronized List<String> options() {
        Path folder = Path.of("target", "shared-classes-" + Runtime.version()).toAbsolutePath();
        File archive = folder.resolve("classes.jsa").toFile();
        try (FileChannel lock = FileChannel.open(Path.of(folder + ".lock"), CREATE, WRITE)) {
            lock.lock();
            if (JARS.stream().anyMatch(jar -> new File(jar).lastModified() > archive.lastModified())) {
                make(Files.createDirectories(folder), archive);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException timedOut) {
            throw new IllegalStateException(timedOut);
        }
        return List.of("-Xlog:disable", "-XX:SharedArchiveFile=" + archive, "-cp", CLASS_PATH);
    }

    private static void make(Path folder, File archive) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(folder, "rehearsal");
        Path list = scratch.resolve("classes.txt");
        assertThat(Tools.run(
                        JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:DumpLoadedClassList=" + list,
                        "-cp",
                        CLASS_PATH,
                        SharedClasses.class.getName(),
                        scratch.toString()))
                .isZero();
        assertThat(Tools.run(
                        JAVA,
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + archive,
                        "-cp",
                        String.join(File.pathSeparator, JARS)))
                .isZero();
    }

    /** Loads the classes of a server too, since many of the tests' JVMs are servers. */
    public static void main(String[] args) throws IOException {
        try (Store store = Store.open(Path.of(args[0], "server.db"));
                LocalArena arena = new LocalArena(Catalog.bundled(), 1)) {
            Server.start(ServerSettings.local(), store, Catalog.bundled(), arena, arena)
                    .close();
        }
        Rehearsal.main(args);
    }
}
