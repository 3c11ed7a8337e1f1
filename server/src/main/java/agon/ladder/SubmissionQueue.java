package agon.ladder;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;

/**
 * Says which of a ladder's submissions plays next. They are always free, so the cores are the limit, and the one with the
 * fewest matches goes first. It belongs to the lobby's thread.
 */
final class SubmissionQueue {
    /** A rating rests on this many of the latest matches, so more would only keep the machine busy. */
    private static final int ENOUGH_MATCHES = 400;

    /** Where matches last longer than this, a new version can't be kept waiting for one to end. */
    private static final long LONG_MATCH_NANOS = TimeUnit.SECONDS.toNanos(8);

    private static final Comparator<Contender> FEWEST_MATCHES_THEN_NEWEST =
            Comparator.<Contender>comparingInt(version -> version.matches).thenComparingInt(version -> -version.number);

    private final Map<String, Contender> byName = new LinkedHashMap<>();
    private final int cores;
    private final IntSupplier testing;
    private final BooleanSupplier isCalibrating;
    private int playing;

    /** The length of the longest recent match. */
    private long longestNanos = 2 * LONG_MATCH_NANOS;

    /** @param testing gives how many cores are testing new versions */
    SubmissionQueue(int cores, IntSupplier testing, BooleanSupplier isCalibrating) {
        this.cores = cores;
        this.testing = testing;
        this.isCalibrating = isCalibrating;
    }

    /** Adds a version in place of its author's earlier one. */
    void add(Contender version) {
        byName.merge(
                version.entrant.name(), version, (known, same) -> known.number == version.number ? known : version);
    }

    void removeIf(IntPredicate isWithdrawn) {
        byName.values().removeIf(version -> isWithdrawn.test(version.number));
    }

    /** The one whose turn it is, if there is a core for it. A first match may queue for one, since its author is watching. */
    Optional<Contender> next() {
        return byName.values().stream()
                .min(FEWEST_MATCHES_THEN_NEWEST)
                .filter(version ->
                        version.matches < ENOUGH_MATCHES && playing < spareCores() + (version.matches == 0 ? 1 : 0));
    }

    List<Contender> rivalsOf(Contender version) {
        return byName.values().stream().filter(other -> other != version).toList();
    }

    void began() {
        playing++;
    }

    void ended(long nanos) {
        playing--;
        longestNanos = Math.max(nanos, longestNanos - longestNanos / 4);
    }

    private int spareCores() {
        int tests = testing.getAsInt();
        int forTests = Math.max(tests, longestNanos > LONG_MATCH_NANOS ? 1 : 0);
        return Math.max(tests == 0 ? 1 : 0, cores - forTests - (isCalibrating.getAsBoolean() ? 1 : 0));
    }
}
