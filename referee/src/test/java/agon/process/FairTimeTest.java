package agon.process;

import static agon.match.Setups.CATALOG;
import static agon.match.Setups.RANDOM;
import static agon.match.Setups.TIC_TAC_TOE;
import static agon.match.Setups.setup;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.clock.TimeControl;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each move of timed.py reports, as its nodes, the milliseconds that its test is about. */
class FairTimeTest {
    private static final TimeControl AMPLE = TimeControl.perMove(Duration.ofSeconds(100));

    @TempDir
    Path folder;

    private final LocalArena arena = new LocalArena(CATALOG, 1);

    @BeforeEach
    void copyTheProgram() throws IOException {
        assumeTrue(Command.onPath("python3").isPresent() && Files.exists(Path.of("/proc/self/schedstat")));
        try (InputStream script = FairTimeTest.class.getResourceAsStream("timed.py")) {
            Files.copy(script, folder.resolve("timed.py"));
        }
    }

    @AfterEach
    void endThePrograms() {
        arena.close();
    }

    @Test
    void aProgramThatWasOnlyWaitingForACoreIsNotLate() throws InterruptedException {
        List<Child> hogs = new ArrayList<>();
        try {
            while (hogs.size() < 4) {
                hogs.add(Child.startTrusted(Command.of(timed("hog", AMPLE).spec(), new Origin(folder))));
            }
            hogs.forEach(hog -> Uncheck.getAsInt(hog.stdout()::read));
            TimeControl strict = TimeControl.perMove(Duration.ofMillis(100)).withGrace(Duration.ZERO);
            MatchRecord record = arena.play(setup(1, TIC_TAC_TOE, timed("work", strict), RANDOM))
                    .join();
            assertThat(record.faults()).isEmpty();
            assertThat(record.plies())
                    .as("a move that took longer than its time")
                    .anyMatch(ply -> ply.nodes() > 100);
        } finally {
            for (Child hog : hogs) {
                hog.end(Duration.ZERO);
            }
        }
    }

    @Test
    void aProgramThatComputesOutOfItsTurnIsPaused() {
        MatchRecord record = arena.play(setup(1, TIC_TAC_TOE, timed("ponder", AMPLE), timed("sleep", AMPLE)))
                .join();
        assertThat(record.faults()).isEmpty();
        // It would have had most of the 300 ms of each of its opponent's turns.
        Ply last = record.plies().get(record.plies().size() - 1);
        assertThat(last.seat()).isZero();
        assertThat(last.nodes()).isLessThan(75);
    }

    @Test
    void endingACommandAgainAndAgainDoesNotHoldUpTheScriptThatSendsSignals() throws IOException, InterruptedException {
        ProcessGroups groups = new ProcessGroups();
        Launch launch = Launch.trusted(Command.of(timed("sleep", AMPLE).spec(), new Origin(folder)));
        Process ended = groups.start(launch);
        Process other = groups.start(launch);
        IntStream.range(0, 40).forEach(again -> groups.reaper().end(ended));
        groups.close();
        assertThat(other.waitFor(30, TimeUnit.SECONDS)).isTrue();
    }

    private Entrant timed(String how, TimeControl time) {
        return new Entrant(how, Spec.parse("exec:python3 -E -S timed.py " + how), new Origin(folder), time);
    }
}
