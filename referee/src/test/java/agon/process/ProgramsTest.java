package agon.process;

import static agon.match.Setups.CATALOG;
import static agon.match.Setups.RANDOM;
import static agon.match.Setups.TIC_TAC_TOE;
import static agon.match.Setups.setup;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.clock.FakeTime;
import agon.clock.TimeControl;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.LogEntry;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Referee;
import agon.match.Transcript;
import agon.match.Watcher;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.submission.Submission;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(ExecutionMode.CONCURRENT)
class ProgramsTest {
    private static final TimeControl AMPLE = TimeControl.perMove(Duration.ofSeconds(100));
    private static final TimeControl SHORT = TimeControl.perMove(Duration.ofMillis(100));

    @TempDir
    Path folder;

    private Rogue rogue;
    private final LocalArena arena = new LocalArena(CATALOG, 1);

    @BeforeEach
    void copyTheProgram() throws IOException {
        rogue = new Rogue(folder);
    }

    @AfterEach
    void nothingOutlivesTheArena() {
        arena.close();
        awaitAllDead();
    }

    @Test
    void aProgramIsKeptFromItsCheckToItsLastMatch() {
        Entrant good = rogue.entrant("good", AMPLE);
        arena.check(TIC_TAC_TOE, good);
        List<MatchRecord> records = playMany(good, 10);
        assertThat(records).allMatch(record -> record.faults().isEmpty());
        assertThat(records.get(0).plies().get(0))
                .extracting("depth", "value", "nodes")
                .containsExactly(7, 1.5, 99L);
        assertThat(pids("started")).hasSize(1);
    }

    @Test
    void strayPrintsStaleRepliesAndAFloodOfStderrCostNothing() {
        assertThat(playMany(rogue.entrant("chatty", AMPLE), 1).get(0).faults()).isEmpty();
    }

    @Test
    void aProgramThatExitsAfterEachMatchLosesNothing() {
        assertThat(playMany(rogue.entrant("once", AMPLE), 5))
                .allMatch(record -> record.faults().isEmpty());
        assertThat(pids("started")).hasSize(5);
    }

    @Test
    void norDoesOneThatExitsSlowlyOrOnlyNowAndThen() {
        for (String habit : List.of("lingering", "thrice")) {
            assertThat(playMany(rogue.entrant(habit, AMPLE), 5))
                    .allMatch(record -> record.faults().isEmpty());
        }
    }

    @Test
    void aProgramThatExitsOnSeeingItsFirstTurnForfeitsAndNeverSeesThatTurnAgain() {
        assumeTrue(Files.isDirectory(Path.of("/proc/self/fd")));
        assertThat(playMany(rogue.entrant("peeking 1", AMPLE), 6))
                .extracting(MatchRecord::reason)
                .containsExactly(Reason.RULES, Reason.CRASH, Reason.RULES, Reason.RULES, Reason.RULES, Reason.RULES);
        assertThat(pids("peeks")).containsExactly(1L);
    }

    @Test
    void anExitThatMayBeHonestIsExcusedOnlyOnce() {
        playMany(rogue.entrant("peeking 2", AMPLE), 9);
        assertThat(pids("peeks")).containsExactly(2L);
    }

    @Test
    void aProgramThatCannotBeStartedAgainForfeitsItsMatches() {
        List<MatchRecord> records = playMany(rogue.entrant("fragile", AMPLE), 8);
        assertThat(records).allMatch(record -> record.reason() == Reason.CRASH);
        Fault fault = records.get(1).faults().get(0);
        assertThat(fault.detail()).isEqualTo("could not be started again");
        assertThat(fault.stderr()).contains("my table is corrupt");
    }

    @Test
    void aProgramNeverPlaysBothSeatsOfAnOpeningAtOnce() {
        Entrant thinker = rogue.entrant("hang", AMPLE);
        try (LocalArena twoCores = new LocalArena(CATALOG, 2)) {
            Transcript sameOpening = new Transcript();
            Executor share = twoCores.newShare();
            var first = twoCores.play(setup(1, TIC_TAC_TOE, thinker, RANDOM));
            var unused = twoCores.host(setup(2, TIC_TAC_TOE, RANDOM, thinker), Map.of(), share, sameOpening, true);
            var other = twoCores.host(
                    setup(3, CATALOG.game("isolation"), RANDOM, RANDOM), Map.of(), share, new Transcript(), true);

            other.join();
            assertThat(sameOpening.length()).isZero();
            first.cancel(false);
            await(() -> sameOpening.length() > 0);
        }
    }

    @Test
    void aCrashForfeitsAtOnceWithItsStderrAndTheProgramIsStartedAgain() {
        for (MatchRecord record : playMany(rogue.entrant("crash", AMPLE), 2)) {
            assertThat(record.faults())
                    .containsExactly(new Fault(0, Reason.CRASH, 0, "exited with status 1", "ZeroDivisionError"));
        }
    }

    @Test
    void aCrashIsSeenThoughAChildHoldsStdoutOpen() {
        assumeTrue(ProcessGroups.shieldsPrograms());
        assertThat(fault(rogue.entrant("orphaning", AMPLE)).reason()).isEqualTo(Reason.CRASH);
        await(() -> pids("children").stream().noneMatch(ProgramsTest::isRunning));
    }

    @Test
    void aProgramThatHangsIsKilledWithItsChildrenAndStartedAgain() {
        assertThat(playMany(rogue.entrant("escaping", SHORT), 2)).allMatch(record -> record.reason() == Reason.TIMEOUT);
        // The second process hung in its practice turn, so the third had none.
        assertThat(pids("started")).hasSize(3);
        awaitAllDead();
    }

    @Test
    void aProgramWhoseFirstMoveIsSlowLosesOneMatchAndThenPractisesOnAnother() {
        assertThat(playMany(rogue.entrant("cold", TimeControl.perMove(Duration.ofSeconds(1))), 4))
                .extracting(MatchRecord::reason)
                .containsExactly(Reason.TIMEOUT, Reason.RULES, Reason.RULES, Reason.RULES);
        // It hears of its second match only after the practice, which is match 0 like the first one here.
        assertThat(pids("matches")).containsExactly(0L, 0L, 1L, 2L, 3L);
    }

    @Test
    void anEndlessLoopIsNotBlamedOnFlushing() {
        assumeTrue(Files.isDirectory(Path.of("/proc/self/task")));
        assertThat(fault(rogue.entrant("looping", SHORT)).detail())
                .contains("endless loop")
                .doesNotContain("flush");
    }

    @Test
    void stderrIsLoggedWithTheMoveThatItCameBefore() {
        for (MatchRecord record : playMany(rogue.entrant("logging", AMPLE), 30)) {
            for (int ply = 0; ply < record.plies().size(); ply += 2) {
                LogEntry entry = record.log().get(ply / 2);
                assertThat(entry.ply()).isEqualTo(ply);
                assertThat(entry.text())
                        .containsOnlyOnce("turn")
                        .endsWith(TIC_TAC_TOE.name(record.plies().get(ply).move()));
            }
        }
    }

    @Test
    void aMoveKeepsTheEndOfAFloodAndAForfeitKeepsItsLog() {
        assertThat(playMany(rogue.entrant("chatty", AMPLE), 1).get(0).log())
                .isNotEmpty()
                .allMatch(entry -> entry.text().matches("\\[983617 bytes left out]\ne{16383}"));
        assertThat(playMany(rogue.entrant("crash", AMPLE), 1).get(0).log())
                .containsExactly(new LogEntry(0, 0, "ZeroDivisionError"));
    }

    @Test
    void anUnflushedReplyIsATimeoutThatSaysSo() {
        Fault fault = fault(rogue.entrant("unflushed", SHORT));
        assertThat(fault.reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(fault.detail()).contains("flush stdout");
    }

    @Test
    void aFloodOfStdoutIsOnlyATimeout() {
        assertThat(fault(rogue.entrant("flood", SHORT)).reason()).isEqualTo(Reason.TIMEOUT);
    }

    @Test
    void anEndlessLineEndsTheProgram() {
        assertThat(fault(rogue.entrant("huge", AMPLE)).detail()).contains("more than 65536 bytes");
    }

    @Test
    void anIllegalMoveKeepsTheProgram() {
        assertThat(playMany(rogue.entrant("illegal", AMPLE), 2)).allMatch(record -> record.reason() == Reason.ILLEGAL);
        assertThat(pids("started")).hasSize(1);
    }

    @Test
    void aProgramThatNeverReadsCannotBlockTheReferee() {
        Entrant deaf = rogue.entrant("deaf", SHORT);
        for (long id = 0; id < 3; id++) {
            assertThat(arena.play(setup(id, CATALOG.game("2048"), deaf)).join().faults())
                    .hasSize(1);
        }
    }

    @Test
    void oneThreadRefereesBothOfTwoProgramsThatAnswerAtOnce() {
        List<Thread> threads = new CopyOnWriteArrayList<>();
        Transcript transcript = new Transcript(new Watcher() {
            @Override
            public void moved(Ply ply) {
                threads.add(Thread.currentThread());
            }
        });
        playInstantly("good", "fine", transcript, (result, time) -> await(() -> transcript.length() > 15));
        assertThat(IntStream.range(1, threads.size())).anyMatch(ply -> threads.get(ply) == threads.get(ply - 1));
    }

    @ParameterizedTest
    @CsvSource({"crash, CRASH", "huge, CRASH", "hang, TIMEOUT", "flood, TIMEOUT", "illegal, ILLEGAL"})
    void aProgramThatHadNoReaderOfItsOwnStillForfeitsForTheRightReason(String fault, Reason reason) {
        Transcript transcript = new Transcript();
        playInstantly("good", fault + " later", transcript, (result, time) -> {
            await(() -> transcript.length() == 7);
            await(() -> {
                time.pass(reason == Reason.TIMEOUT ? Duration.ofSeconds(5000) : Duration.ofMillis(100));
                return result.isDone();
            });
            assertThat(result.join().faults())
                    .extracting(Fault::seat, Fault::reason, Fault::ply)
                    .containsExactly(tuple(1, reason, 7));
        });
    }

    @Test
    void whatAProgramPrintsOutOfItsTurnIsReadWhileItsOpponentThinks() {
        playInstantly("hang later", "talking later", new Transcript(), (result, time) -> {
            await(() -> !pids("printed").isEmpty());
            assertThat(result).isNotDone();
        });
    }

    @Test
    void aProgramRunsInItsFolderWithItsArgumentsAsWritten() throws IOException {
        assertThat(fault(rogue.entrant("nosy '$HOME; a b'", AMPLE)).stderr())
                .contains(folder.toRealPath() + " ['$HOME; a b']");
    }

    @Test
    void aProgramThatCannotSayHelloIsNeverScored() {
        Entrant stillborn = rogue.entrant("stillborn", AMPLE);
        assertThatThrownBy(() -> arena.check(TIC_TAC_TOE, stillborn))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("status 1 before hello", "no module named numpy");
        assertThatThrownBy(() -> fault(stillborn)).hasCauseInstanceOf(BadInput.class);
        assertThatThrownBy(() -> arena.check(TIC_TAC_TOE, rogue.entrant("modern", AMPLE)))
                .hasMessageContaining("\"protocol\":1");
    }

    @Test
    void aProgramThatSaysNothingIsGivenUpOn() {
        FakeTime time = new FakeTime();
        try (Programs programs = new Programs(time, 1, Submission::launch)) {
            CompletableFuture<Void> check =
                    CompletableFuture.runAsync(() -> programs.check(rogue.entrant("mute", AMPLE)));
            await(() -> {
                time.pass(Programs.TO_SAY_HELLO);
                return check.isDone();
            });
            assertThatThrownBy(check::join).hasMessageContainingAll("no hello in 20s", "flush stdout");
        }
    }

    @Test
    void aSignalThatReachesTheProgramBeforeAgonStopsIsNoCrash() {
        FakeTime time = new FakeTime();
        Programs programs = new Programs(time, 1, Submission::launch);
        Entrant entrant = rogue.entrant("interrupted", AMPLE);
        var referee = new Referee(
                setup(1, CATALOG.game("2048"), entrant), List.of(programs.player(entrant)), new Transcript(), time);
        referee.start();
        await(() -> !pids("started").isEmpty() && !isRunning(pids("started").get(0)));
        time.pass(Duration.ofMillis(900));
        programs.close();
        await(() -> {
            time.pass(Duration.ofSeconds(1));
            return referee.result().isDone();
        });
        assertThat(referee.result()).isCancelled();
    }

    @Test
    void closingTheArenaCancelsTheMatchAndEndsAProgramThatIgnoresSignals() {
        CompletableFuture<MatchRecord> match =
                arena.play(setup(1, TIC_TAC_TOE, rogue.entrant("parent", AMPLE), RANDOM));
        await(() -> !pids("thinking").isEmpty());
        arena.close();
        assertThat(match).isCancelled();
    }

    @Test
    void noProgramOutlivesAnAgonThatIsKilledOutright() throws Exception {
        assumeTrue(ProcessGroups.shieldsPrograms());
        String java = ProcessHandle.current().info().command().orElseThrow();
        String classes = System.getProperty("java.class.path");
        Process agon = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classes, Victim.class.getName())
                .directory(folder.toFile())
                .start();
        try {
            await(() -> !pids("thinking").isEmpty());
        } finally {
            agon.destroyForcibly();
        }
        assertThat(pids("children")).hasSize(1);
        awaitAllDead();
    }

    /** Plays a match that never ends. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) {
            Entrant parent = new Entrant("rogue", Spec.parse("exec:python3 'rogue bot.py' parent"), Origin.HERE, AMPLE);
            new LocalArena(CATALOG, 1)
                    .play(setup(1, TIC_TAC_TOE, parent, RANDOM))
                    .join();
        }
    }

    /** Starts a match in a time that stands still, so that each move counts as instant however slow the machine is. */
    private void playInstantly(
            String first,
            String second,
            Transcript transcript,
            BiConsumer<CompletableFuture<MatchRecord>, FakeTime> meanwhile) {
        FakeTime time = new FakeTime();
        Entrant[] seats = {rogue.entrant(first, AMPLE), rogue.entrant(second, AMPLE)};
        try (Programs programs = new Programs(time, 1, Submission::launch)) {
            List<Player> players = Stream.of(seats).map(programs::player).toList();
            Referee referee = new Referee(setup(1, CATALOG.game("connect4"), seats), players, transcript, time);
            referee.start();
            meanwhile.accept(referee.result(), time);
        }
    }

    private Fault fault(Entrant entrant) {
        return playMany(entrant, 1).get(0).faults().get(0);
    }

    private List<MatchRecord> playMany(Entrant entrant, int count) {
        var setups = LongStream.range(0, count).mapToObj(id -> setup(id, TIC_TAC_TOE, entrant, RANDOM));
        return arena.playTogether(setups.toList()).stream()
                .map(CompletableFuture::join)
                .toList();
    }

    private List<Long> pids(String file) {
        try {
            Path path = folder.resolve(file);
            return Files.exists(path)
                    ? Files.readAllLines(path).stream().map(Long::valueOf).toList()
                    : List.of();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private void awaitAllDead() {
        await(() -> pids("started").stream().noneMatch(ProgramsTest::isRunning));
        await(() -> pids("children").stream().noneMatch(ProgramsTest::isRunning));
    }

    /** A dead orphan stays listed until something reaps it, which a container's first process may never do. */
    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    /** JUnit's time-out interrupts a wait that would never end. */
    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
            LockSupport.parkNanos(10_000_000);
        }
    }
}
