package agon.ladder;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;

/**
 * Says which of a ladder's submissions plays next. They are always free, so the cores are the limit, and the one with the
 * fewest matches goes first. It belongs to the lobby's thread.
 */
final class SubmissionQueue {
    /** A rating rests on this many of the latest matches, so more would only keep the machine busy. */
    private static final int ENOUGH_MATCHES = 400;

    private final Map<String, Contender> byName = new LinkedHashMap<>();
    private final IntSupplier cores;
    private int playing;

    /** @param cores gives how many the submissions may use now */
    SubmissionQueue(IntSupplier cores) {
        this.cores = cores;
    }

    /** Adds a version in place of its author's earlier one. */
    void add(Contender version) {
        byName.merge(
                version.entrant.name(), version, (known, same) -> known.number == version.number ? known : version);
    }

    void removeIf(IntPredicate isWithdrawn) {
        byName.values().removeIf(version -> isWithdrawn.test(version.number));
    }

    /** The one whose turn it is, if there is a core for it. A first match waits for none, since its author is watching. */
    Optional<Contender> next() {
        return byName.values().stream()
                .min(Comparator.comparingInt(version -> version.matches))
                .filter(version ->
                        version.matches == 0 || (version.matches < ENOUGH_MATCHES && playing < cores.getAsInt()));
    }

    List<Contender> rivalsOf(Contender version) {
        return byName.values().stream().filter(other -> other != version).toList();
    }

    void began() {
        playing++;
    }

    void ended() {
        playing--;
    }
}
