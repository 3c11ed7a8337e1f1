package agon.store;

import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.game.Game;
import agon.game.Games;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.LogEntry;
import agon.match.MatchRecord;
import agon.match.Reason;
import agon.match.Setup;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogsTest {
    private static final Game GAME = Games.bundled().get("tictactoe");
    private static final List<Entrant> SEATS = Stream.of("Loud", "Quiet")
            .map(name -> new Entrant(name, Spec.parse("exec:bot"), Origin.HERE, TimeControl.NONE))
            .toList();

    @Test
    void aFloodStaysWithinItsQuotaHoweverOftenTheFileIsOpenedAndDisplacesNobodyElse(@TempDir Path folder)
            throws IOException {
        Path file = folder.resolve("agon.db");
        LogEntry quiet = new LogEntry(0, 1, "short");
        LogEntry loud = new LogEntry(0, 0, "棋".repeat(16_000));
        Fault crash = new Fault(0, Reason.CRASH, 0, "exited", "x".repeat(4096));
        MatchRecord record =
                new MatchRecord(List.of(), List.of(0.0, 1.0), List.of(crash), 0, 0).withLog(List.of(loud, quiet));
        for (int first = 1; first < 600; first += 200) {
            try (Store store = Store.open(file)) {
                for (int id = first; id < first + 200; id++) {
                    var unused = store.writer()
                            .saveUnrated(new Setup(id, GAME, null, List.of(), 0, OptionalLong.of(0), SEATS), record);
                }
            }
        }
        // The rest is the matches themselves, the empty tables, and the unused ends of pages.
        assertThat(Files.size(file)).isLessThan(Logs.QUOTA + 512 * 1024);
        try (Store store = Store.open(file)) {
            assertThat(store.logs().of(1)).containsExactly(quiet);
            assertThat(store.logs().of(600)).containsExactly(loud, quiet);
            assertThat(store.matches().find(1).orElseThrow().faults()).containsExactly(crash);
            assertThat(store.matches().find(600).orElseThrow().faults()).containsExactly(crash.withoutStderr());
        }
    }
}
