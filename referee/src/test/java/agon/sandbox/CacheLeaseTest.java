package agon.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheLeaseTest {
    @TempDir
    Path root;

    /** Another Agon, which holds a lease until its stdin ends. */
    public static void main(String[] args) throws IOException {
        CacheLease lease = new CacheLease(Path.of(args[0]));
        System.out.println("leased");
        System.in.readAllBytes();
        lease.close();
    }

    @Test
    void oldFoldersAreRemovedOnlyWhileNoOtherProcessUsesTheCache() throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        CacheLeaseTest.class.getName(),
                        root.toString())
                .start();
        assertThat(other.inputReader(UTF_8).readLine()).isEqualTo("leased");
        folder("0123456789abcdef-0123456789abcdef", 31);
        folder("draft-1", 0);
        folder("0123456789abcdef", 29);
        folder("tables", 400);

        new CacheLease(root).close();
        assertThat(root.toFile().list()).hasSize(5);

        other.getOutputStream().close();
        other.waitFor();
        new CacheLease(root).close();
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("0123456789abcdef", "tables", "lock");
    }

    private void folder(String name, int daysOld) throws IOException {
        Path folder = Files.createDirectory(root.resolve(name));
        Files.writeString(folder.resolve("file"), "");
        Files.setLastModifiedTime(folder, FileTime.from(Instant.now().minus(Duration.ofDays(daysOld))));
    }
}
