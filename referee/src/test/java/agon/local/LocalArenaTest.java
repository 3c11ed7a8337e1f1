package agon.local;

import static agon.match.Setups.CATALOG;
import static agon.match.Setups.RANDOM;
import static agon.match.Setups.TIC_TAC_TOE;
import static agon.match.Setups.setup;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.clock.FakeTime;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Reason;
import agon.match.Setups;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Registry;
import agon.spec.Settings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LocalArenaTest {
    private static final Entrant UNTIMED = Setups.entrant("scripted", TimeControl.NONE);
    private static final Entrant TIMED = Setups.entrant("scripted", TimeControl.perMove(ofMillis(2)));

    private final AtomicInteger created = new AtomicInteger();

    @Test
    void aSeedGivesTheSameMatchesAtAnyConcurrency() {
        Game game = CATALOG.game("isolation:size=5x5,slip=0.2");
        assertThat(movesOfManyMatches(game, 3))
                .isEqualTo(movesOfManyMatches(game, 1))
                .doesNotHaveDuplicates();
    }

    @Test
    void agentsAreReusedAndNoMoreThinkAtOnceThanAllowed() {
        AtomicInteger thinking = new AtomicInteger();
        Catalog catalog = scripted(budget -> {
            assertThat(thinking.incrementAndGet()).isLessThanOrEqualTo(2);
            LockSupport.parkNanos(10_000);
            thinking.decrementAndGet();
        });
        try (LocalArena arena = new LocalArena(catalog, 2)) {
            assertThat(playAll(arena, TIC_TAC_TOE, UNTIMED)).allMatch(record -> record.reason() == Reason.RULES);
        }
        assertThat(created).hasValueBetween(2, 4);
    }

    @Test
    void anAgentIsChargedItsCpuTimeAndNotTheTimeThatItWasKeptWaiting() {
        try (LocalArena arena = new LocalArena(scripted(budget -> LockSupport.parkNanos(130_000_000)), 1)) {
            Game oneMove = CATALOG.game("tictactoe:size=3x3,k=2");
            assertThat(arena.play(setup(1, oneMove, TIMED, TIMED)).join().faults())
                    .isEmpty();
        }
    }

    @Test
    void anAgentThatOverrunsItsTimeAndGraceForfeits() {
        Catalog catalog = scripted(budget -> {
            while (budget.stopwatch().elapsedNanos() < 10 * budget.limitNanos()) {
                Thread.onSpinWait();
            }
        });
        Entrant strict = Setups.entrant("scripted", TIMED.time().withGrace(ofMillis(5)));
        try (LocalArena arena = new LocalArena(catalog, 1)) {
            MatchRecord record =
                    arena.play(setup(1, TIC_TAC_TOE, strict, strict)).join();
            assertThat(record.reason()).isEqualTo(Reason.TIMEOUT);
            assertThat(record.scores()).containsExactly(0.0, 1.0);
        }
    }

    @Test
    void anAgentThatHangsForfeitsAndItsCoreIsReplaced() {
        Semaphore entered = new Semaphore(0);
        Semaphore hang = new Semaphore(0);
        AtomicInteger calls = new AtomicInteger();
        Catalog catalog = scripted(budget -> {
            if (calls.getAndIncrement() == 0) {
                entered.release();
                hang.acquireUninterruptibly();
            }
        });
        FakeTime time = new FakeTime();
        try (LocalArena arena = new LocalArena(catalog, 1, time)) {
            CompletableFuture<MatchRecord> hung = arena.play(setup(1, TIC_TAC_TOE, TIMED, TIMED));
            entered.acquireUninterruptibly();
            time.pass(Duration.ofMinutes(1));
            assertThat(hung.join().reason()).isEqualTo(Reason.TIMEOUT);
            assertThat(arena.play(setup(2, TIC_TAC_TOE, UNTIMED, UNTIMED))
                            .join()
                            .faults())
                    .isEmpty();
        } finally {
            hang.release();
        }
    }

    @Test
    void anAgentThatThrowsForfeitsWithItsStackTrace() {
        Catalog catalog = scripted(budget -> {
            throw new IllegalStateException("oops");
        });
        try (LocalArena arena = new LocalArena(catalog, 1)) {
            MatchRecord record =
                    arena.play(setup(1, TIC_TAC_TOE, UNTIMED, UNTIMED)).join();
            assertThat(record.reason()).isEqualTo(Reason.CRASH);
            assertThat(record.faults().get(0).stderr()).contains("oops", "LocalArenaTest");
        }
    }

    @Test
    void cancellingAMatchStopsItsSearchAndClosingCancelsTheRest() {
        Semaphore searching = new Semaphore(0);
        LocalArena arena = new LocalArena(
                scripted(budget -> {
                    searching.release();
                    while (!budget.pastLimit()) {
                        LockSupport.parkNanos(10_000);
                    }
                }),
                1);
        List<CompletableFuture<MatchRecord>> matches = LongStream.range(0, 3)
                .mapToObj(id -> arena.play(setup(id, TIC_TAC_TOE, UNTIMED, UNTIMED)))
                .toList();
        searching.acquireUninterruptibly();
        matches.get(0).cancel(false);
        searching.acquireUninterruptibly();
        arena.close();
        assertThat(matches).allMatch(CompletableFuture::isCancelled);
        assertThat(arena.play(setup(9, TIC_TAC_TOE, UNTIMED, UNTIMED))).isCancelled();
    }

    @Test
    void anUnknownAgentIsRefusedBeforePlay() {
        try (LocalArena arena = new LocalArena(CATALOG, 1)) {
            assertThatThrownBy(() -> arena.check(TIC_TAC_TOE, Setups.entrant("randum", TimeControl.NONE)))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("'random'");
        }
    }

    private static List<List<String>> movesOfManyMatches(Game game, int concurrency) {
        try (LocalArena arena = new LocalArena(CATALOG, concurrency)) {
            return playAll(arena, game, RANDOM).stream()
                    .map(record -> Setups.moves(game, record))
                    .toList();
        }
    }

    private static List<MatchRecord> playAll(LocalArena arena, Game game, Entrant both) {
        return arena
                .playTogether(LongStream.range(0, 100)
                        .mapToObj(id -> setup(id, game, both, both))
                        .toList())
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }

    /** A catalog whose only agent runs a script and then plays its first legal move. */
    private Catalog scripted(Consumer<Budget> script) {
        return new Catalog(CATALOG.games(), new Registry<>("agent", List.of(new Scripted(script, created))), List.of());
    }

    private record Scripted(Consumer<Budget> script, AtomicInteger created) implements AgentType {
        @Override
        public String name() {
            return "scripted";
        }

        @Override
        public String summary() {
            return "Does what a test says.";
        }

        @Override
        public boolean suits(Game game) {
            return true;
        }

        @Override
        public List<Option<?>> options(Game game, Catalog catalog) {
            return List.of();
        }

        @Override
        public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
            return AgentFactory.finite(settings, () -> {
                created.incrementAndGet();
                return new Agent() {
                    @Override
                    public void reset(long seed) {}

                    @Override
                    public Decision decide(State own, Budget budget) {
                        script.accept(budget);
                        return Decision.of(Moves.legal(game, own)[0]);
                    }
                };
            });
        }
    }
}
