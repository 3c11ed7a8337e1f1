package agon.job;

import agon.definition.Digests;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The code that plays matches on one machine. Results can be pooled only between equal builds.
 *
 * @param plugins the digest of each, by file name
 */
public record Build(String version, Map<String, String> plugins) {

    /** Identifies the jar that a class came from. Its contents tell apart two builds of one version. */
    public static Build running(Class<?> member, List<Path> plugins) throws IOException {
        Path jar = Path.of(URI.create(
                member.getProtectionDomain().getCodeSource().getLocation().toString()));
        String version = Objects.requireNonNullElse(member.getPackage().getImplementationVersion(), "unpackaged");
        Map<String, String> digests = new TreeMap<>();
        for (Path plugin : plugins) {
            digests.put(String.valueOf(plugin.getFileName()), Digests.of(plugin));
        }
        return new Build(Files.isRegularFile(jar) ? version + " (build " + checksum(jar) + ")" : version, digests);
    }

    /** How a worker with this build differs from a coordinator, in words. What a plug-in is called doesn't matter. */
    public Optional<String> differenceFrom(Build coordinator) {
        List<String> differences = new ArrayList<>();
        if (!version.equals(coordinator.version)) {
            differences.add("its version is " + version + ", and the coordinator's is " + coordinator.version);
        }
        coordinator.plugins.forEach((name, digest) -> {
            if (!plugins.containsValue(digest)) {
                boolean named = plugins.containsKey(name);
                differences.add(
                        named
                                ? "its plug-in " + name + " differs from the coordinator's"
                                : "it lacks the plug-in " + name);
            }
        });
        plugins.forEach((name, digest) -> {
            if (!coordinator.plugins.containsValue(digest) && !coordinator.plugins.containsKey(name)) {
                differences.add("the coordinator lacks its plug-in " + name);
            }
        });
        return differences.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", differences));
    }

    /** From the jar's index, which is far quicker to read than the jar. It covers bundled weights and books. */
    private static String checksum(Path jar) throws IOException {
        try (ZipFile entries = new ZipFile(jar.toFile())) {
            long sum = entries.stream()
                    .filter(entry -> entry.getName().startsWith("agon/"))
                    .mapToLong(ZipEntry::getCrc)
                    .sum();
            return Integer.toHexString((int) sum);
        }
    }
}
