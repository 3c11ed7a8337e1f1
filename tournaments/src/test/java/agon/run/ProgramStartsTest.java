package agon.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.TournamentFile;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.process.Command;
import agon.spec.Origin;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Status;
import agon.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramStartsTest {
    private static final Catalog CATALOG = Catalog.bundled();

    /** It notes each of its starts, and resigns at once. */
    private static final String PROGRAM = """
            echo >> starts.log
            echo '{"type":"hello","protocol":1}'
            while read -r line; do
              case $line in *'"turn"'*) id=${line#*'"id":'}; echo '{"type":"resign","id":'"${id%%,*}}" ;; esac
            done
            """;

    @TempDir
    Path folder;

    private Store store;

    /** Plays nothing, and counts the starts of an arena that keeps the 64 programs that were used last. */
    private static final class Counting implements Arena {
        final Set<String> alive = new LinkedHashSet<>();
        final List<String> played = new ArrayList<>();
        final int breaksAfter;
        int starts;

        Counting(int breaksAfter) {
            this.breaksAfter = breaksAfter;
        }

        @Override
        public CompletableFuture<MatchRecord> play(Setup setup) {
            if (played.size() == breaksAfter) {
                return CompletableFuture.failedFuture(new IllegalStateException("broken"));
            }
            List<String> names = setup.seats().stream().map(Entrant::name).toList();
            for (String name : names) {
                starts += alive.remove(name) ? 0 : 1;
                alive.add(name);
                if (alive.size() > 64) {
                    alive.remove(alive.iterator().next());
                }
            }
            played.add(setup.id() + " " + names + setup.position() + setup.opening() + setup.seed());
            List<Double> scores = new ArrayList<>(Collections.nCopies(names.size(), 0.0));
            scores.set(Math.floorMod(setup.seed(), names.size()), 1.0);
            return CompletableFuture.completedFuture(new MatchRecord(List.of(), scores, List.of(), 0, 0));
        }

        @Override
        public int capacity() {
            return 1000;
        }

        @Override
        public void close() {}
    }

    @BeforeEach
    void writeTheProgram() throws IOException {
        assumeTrue(Command.onPath("sh").isPresent());
        Files.writeString(folder.resolve("bot.sh"), PROGRAM);
        store = Store.open(folder.resolve("programs.db"));
    }

    @AfterEach
    void closeTheStore() {
        store.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            130 | 3 | rounds: 1
             80 | 2 | rounds: 20, schedule: gauntlet
             80 | 3 | rounds: 10, schedule: knockout
             80 | 3 | rounds: 3, schedule: swiss
             80 | 2 | rounds: 20, game: 'sliding:size=3x3'
            """)
    void aLargeFieldPlaysTheUsualFixturesWithFewStartsThoughItIsInterrupted(int size, int startsEach, String keys) {
        Counting agents = new Counting(-1);
        try (Store other = Store.open(folder.resolve("agents.db"))) {
            assertThat(run(other, create(other, size, "random", keys), agents)).isEqualTo(Status.FINISHED);
        }

        Counting before = new Counting(agents.played.size() / 3);
        assertThat(run(store, create(store, size, "exec:sh bot.sh", keys), before))
                .isEqualTo(Status.INTERRUPTED);
        Counting after = new Counting(-1);
        assertThat(run(store, store.tournaments().claim(1), after)).isEqualTo(Status.FINISHED);

        List<String> played = new ArrayList<>(before.played);
        played.addAll(after.played);
        assertThat(played.stream().sorted().toList())
                .isEqualTo(agents.played.stream().sorted().toList());
        assertThat(before.starts + after.starts).isLessThanOrEqualTo(startsEach * size);
    }

    @Test
    void realProgramsInAGauntletOnTwoCoresAreNotStartedAgainInEachRound() throws IOException {
        try (Arena arena = new LocalArena(CATALOG, 2)) {
            Claim claim = create(store, 80, "exec:sh bot.sh", "rounds: 5, schedule: gauntlet");
            assertThat(run(store, claim, arena)).isEqualTo(Status.FINISHED);
        }
        assertThat(Files.readAllLines(folder.resolve("starts.log"))).hasSizeBetween(80, 2 * 80);
    }

    private Claim create(Store into, int size, String agent, String keys) {
        List<String> agents = IntStream.range(0, size)
                .mapToObj(number -> "'p" + number + "=" + agent + "'")
                .toList();
        String yaml = "{seed: 11, move-time: 100s, agents: " + agents + ", " + keys + "}";
        Definition definition = new Definer(CATALOG).define(TournamentFile.parse(yaml, "test", new Origin(folder)));
        return Run.create(into, definition, Owner.RUN);
    }

    private static Status run(Store store, Claim claim, Arena arena) {
        Run run = new Run(store, claim, CATALOG, arena, RunListener.NONE);
        run.start();
        return run.done().exceptionally(broken -> Status.INTERRUPTED).join();
    }
}
