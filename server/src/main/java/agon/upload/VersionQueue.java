package agon.upload;

import agon.store.StoredVersion;
import java.util.Comparator;
import java.util.HashSet;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The versions that wait to be examined. An author has one examined at a time, so one slow build can't hold up a class. */
final class VersionQueue {
    /** Uploads come before the versions from a folder, for which nobody is waiting. */
    private final NavigableSet<StoredVersion> waiting =
            new TreeSet<>(Comparator.<StoredVersion, Boolean>comparing(version -> !version.isUploaded())
                    .thenComparingLong(StoredVersion::id));

    private final Set<String> busyAuthors = new HashSet<>();

    synchronized void add(StoredVersion version) {
        waiting.add(version);
    }

    /** The first whose author has none being examined. The caller must say when it is {@link #done}. */
    synchronized Optional<StoredVersion> take() {
        Optional<StoredVersion> next = waiting.stream()
                .filter(version -> !busyAuthors.contains(version.key()))
                .findFirst();
        next.ifPresent(version -> {
            waiting.remove(version);
            busyAuthors.add(version.key());
        });
        return next;
    }

    synchronized void done(StoredVersion version) {
        busyAuthors.remove(version.key());
    }

    synchronized int ahead(StoredVersion version) {
        return waiting.contains(version) ? waiting.headSet(version).size() : 0;
    }
}
