package agon.job;

import agon.fingerprint.Fingerprinter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The code that plays matches on one machine. Results can be pooled only between equal builds.
 *
 * @param plugins the digest of each, by file name
 */
public record Build(String version, Map<String, String> plugins) {

    public static Build running(List<Path> plugins) {
        Fingerprinter fingerprinter = new Fingerprinter();
        Map<String, String> digests = new TreeMap<>();
        plugins.forEach(plugin -> digests.put(String.valueOf(plugin.getFileName()), fingerprinter.plugIn(plugin)));
        return new Build(fingerprinter.build(), digests);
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
}
