package agon.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that happened in a finished match.
 *
 * @param plies every move from the start position, opening and chance included
 * @param faults in the order in which they happened
 * @param milestone as {@link agon.game.Game#milestone} gives it for the last position
 * @param pausedNanos how long the referee itself was held up during the match, which nobody was charged for
 * @param log what its bots wrote, in the order of the moves
 * @param cost of the moves that the player chose, in a puzzle whose moves have costs, and otherwise null
 * @param peakMemoryMb for each seat, the most that its sandbox has held, or 0; empty if no seat has a sandbox
 */
public record MatchRecord(
        List<Ply> plies,
        List<Double> scores,
        List<Fault> faults,
        int milestone,
        long pausedNanos,
        List<LogEntry> log,
        @Nullable Double cost,
        List<Integer> peakMemoryMb) {
    /** A match in which no bot wrote anything, and whose moves have no costs. */
    public MatchRecord(List<Ply> plies, List<Double> scores, List<Fault> faults, int milestone, long pausedNanos) {
        this(plies, scores, faults, milestone, pausedNanos, List.of(), null, List.of());
    }

    public MatchRecord withLog(List<LogEntry> entries) {
        return new MatchRecord(plies, scores, faults, milestone, pausedNanos, entries, cost, peakMemoryMb);
    }

    public MatchRecord withFaults(List<Fault> others) {
        return new MatchRecord(plies, scores, others, milestone, pausedNanos, log, cost, peakMemoryMb);
    }

    public MatchRecord withPeakMemory(List<Integer> megabytes) {
        return new MatchRecord(plies, scores, faults, milestone, pausedNanos, log, cost, megabytes);
    }

    public Reason reason() {
        return faults.isEmpty() ? Reason.RULES : faults.get(0).reason();
    }
}
