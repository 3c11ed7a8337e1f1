package agon.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.definition.Definer;
import agon.definition.Draft;
import agon.definition.TournamentFile;
import agon.exchange.ExportLine;
import agon.local.LocalArena;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Setup;
import agon.report.Audience;
import agon.report.Report;
import agon.report.Reporter;
import agon.spec.Origin;
import agon.sprt.Sprt;
import agon.standings.Standing;
import agon.store.Claim;
import agon.store.Departure;
import agon.store.Owner;
import agon.store.SmallDisk;
import agon.store.Status;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.StoredPly;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final String FIVE =
            "agents: [random, greedy, 'alphabeta:depth=2', 'mcts:nodes=50', 'id:nodes=50']\n";

    @TempDir
    Path folder;

    /** Plays locally, except that the chosen matches hang, as those of an absent bot do. */
    private record Stalling(Arena real, Predicate<Setup> hangs) implements Arena {
        @Override
        public CompletableFuture<MatchRecord> play(Setup setup) {
            return hangs.test(setup) ? new CompletableFuture<>() : real.play(setup);
        }

        @Override
        public int capacity() {
            return 1000;
        }

        @Override
        public void close() {
            real.close();
        }
    }

    private static Claim create(Store store, String yaml) {
        Draft draft = TournamentFile.parse("seed: 11\n" + yaml, "test", Origin.NETWORK);
        return Run.create(store, new Definer(CATALOG).define(draft), Owner.RUN);
    }

    private static void finish(Store store, Claim claim, int concurrency) {
        try (Arena arena = new LocalArena(CATALOG, concurrency)) {
            Run run = new Run(store, claim, CATALOG, arena, RunListener.NONE);
            run.start();
            assertThat(run.done().join()).isEqualTo(Status.FINISHED);
        }
    }

    private static List<String> export(Store store) {
        List<String> lines = new ArrayList<>();
        store.matches().each(1, match -> lines.add(new ExportLine(Audience.ORGANISER, false).of(match)));
        return lines;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FIVE + "rounds: 3",
                FIVE + "rounds: 4\nschedule: swiss",
                FIVE + "rounds: 2\nschedule: knockout\ngame: tictactoe",
                "agents: ['alphabeta:depth=2', random]\nsprt: 0,50",
                "agents: [random, greedy, 'maxn:nodes=50']\nrounds: 2\ngame: isolation:players=3,slip=0.1,size=5x5",
                "agents: [random, greedy]\nrounds: 4\ngame: 2048"
            })
    void anInterruptedRunOnTwoCoresEndsAsAnUnbrokenOneOnOneCoreDoes(String yaml) throws InterruptedException {
        try (Store whole = Store.open(folder.resolve("whole.db"));
                Store broken = Store.open(folder.resolve("broken.db"));
                Arena gappy = new Stalling(new LocalArena(CATALOG, 2), setup -> setup.id() % 5 == 2)) {
            finish(whole, create(whole, yaml), 1);

            CountDownLatch some = new CountDownLatch(1);
            Run first = new Run(broken, create(broken, yaml), CATALOG, gappy, result -> some.countDown());
            first.start();
            some.await();
            first.stop();
            assertThat(first.done().join()).isEqualTo(Status.INTERRUPTED);
            finish(broken, broken.tournaments().claim(1), 2);

            assertThat(export(broken)).isNotEmpty().isEqualTo(export(whole));
            assertThat(broken.tournaments().get(1).played())
                    .isEqualTo(export(whole).size());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"round-robin", "gauntlet", "swiss", "knockout"})
    void noMatchTellsWhatChanceWillBringInAnother(String schedule) {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            finish(
                    store,
                    create(
                            store,
                            "agents: [random, random, greedy, greedy]\nrounds: 60\ngame: isolation:slip=0.5\nschedule: "
                                    + schedule),
                    2);
            Map<Integer, StoredMatch> firstOfRound = new HashMap<>();
            IntSummaryStatistics alike = new IntSummaryStatistics();
            store.matches().each(1, match -> {
                StoredMatch first = firstOfRound.putIfAbsent(match.round(), match);
                List<Boolean> slips = slips(match);
                List<Boolean> earlier = first == null ? List.of() : slips(first);
                for (int move = 0; move < Math.min(slips.size(), earlier.size()); move++) {
                    alike.accept(slips.get(move).equals(earlier.get(move)) ? 1 : 0);
                }
            });

            assertThat(alike.getCount()).isGreaterThan(500);
            assertThat(alike.getAverage()).isBetween(0.45, 0.6);
        }
    }

    /** For each move that a player chose, whether chance then sent the piece elsewhere. */
    private static List<Boolean> slips(StoredMatch match) {
        List<StoredPly> plies = match.plies();
        return IntStream.range(0, plies.size() - 1)
                .filter(ply -> plies.get(ply).seat() != Ply.NOBODY
                        && plies.get(ply + 1).seat() == Ply.NOBODY)
                .mapToObj(ply ->
                        !plies.get(ply + 1).move().contains(plies.get(ply).move()))
                .toList();
    }

    @Test
    void roundsAfterTheDecidingOneDoNotCount() {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            finish(store, create(store, "agents: [greedy, random]\nsprt: 0,50"), 2);
            Report report = new Reporter(store, 1).report(Audience.ORGANISER);
            Sprt.Summary sprt = (Sprt.Summary) report.section().fields().get("sprt");
            assertThat(sprt.verdict()).isEqualTo("H1");
            assertThat(sprt.path())
                    .filteredOn(point -> point.llr() >= sprt.upper())
                    .hasSize(1);
            assertThat(export(store))
                    .hasSize((int) report.matches())
                    .hasSize(2 * sprt.path().size());
        }
    }

    @Test
    void withdrawingAnEntrantLetsTheRestFinish() {
        Predicate<Setup> absent =
                setup -> setup.seats().stream().anyMatch(seat -> seat.name().equals("greedy"));
        try (Store store = Store.open(folder.resolve("a.db"));
                Arena arena = new Stalling(new LocalArena(CATALOG, 2), absent)) {
            Run run = new Run(store, create(store, FIVE + "rounds: 2"), CATALOG, arena, RunListener.NONE);
            run.start();
            store.tournaments().depart(1, 1, Departure.WITHDRAWN);
            assertThat(run.done().join()).isEqualTo(Status.FINISHED);
            Report report = new Reporter(store, 1).report(Audience.ORGANISER);
            assertThat(report.matches()).isEqualTo(24).isEqualTo(report.planned());
            assertThat(report.standings())
                    .last()
                    .extracting(Standing::name, Standing::departure)
                    .containsExactly("greedy", "withdrawn");
        }
    }

    @Test
    void aFullDiskStopsTheRunAndLosesNothingThatWasReported() {
        String yaml = "agents: [random, random]\nrounds: 2000";
        try (Store store = Store.open(folder.resolve("a.db"));
                Arena arena = new LocalArena(CATALOG, 2)) {
            Claim claim = create(store, yaml);
            SmallDisk.limit(store, 60);
            Run run = new Run(store, claim, CATALOG, arena, RunListener.NONE);
            run.start();
            assertThatThrownBy(run.done()::join).hasMessageContaining("full");
            assertThat(export(store)).hasSize((int) run.played());
        }
        try (Store store = Store.open(folder.resolve("a.db"))) {
            finish(store, store.tournaments().claim(1), 2);
            assertThat(export(store)).hasSize(4000).doesNotHaveDuplicates();
        }
    }
}
