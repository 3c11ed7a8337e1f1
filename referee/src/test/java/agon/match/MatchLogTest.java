package agon.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MatchLogTest {
    private final MatchLog log = new MatchLog();

    @Test
    void whatOneSeatWritesForOneMoveIsOneEntry() {
        List.of(new LogEntry(0, 1, "a"), new LogEntry(0, 1, "b"), new LogEntry(1, 0, "c"))
                .forEach(log::add);
        assertThat(log.entries()).containsExactly(new LogEntry(0, 1, "a\nb"), new LogEntry(1, 0, "c"));
    }

    @Test
    void aSeatThatWritesTooMuchLosesOnlyItsOwnEarliestEntries() {
        log.add(new LogEntry(0, 0, "kept"));
        for (int ply = 1; ply <= 1000; ply++) {
            log.add(new LogEntry(ply, 1, "x".repeat(1000)));
        }
        List<LogEntry> entries = log.entries();
        assertThat(entries.get(0).text()).isEqualTo("kept");
        assertThat(entries.get(entries.size() - 1).ply()).isEqualTo(1000);
        assertThat(entries).hasSizeBetween(250, MatchLog.SEAT_LIMIT / 1000 + 1);
    }
}
