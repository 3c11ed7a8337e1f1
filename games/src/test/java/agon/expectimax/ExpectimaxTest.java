package agon.expectimax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.trace.Tracer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectimaxTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game TILES = CATALOG.game("2048");
    private static final List<String> EVALS = List.of("monotone", "score", "smooth", "snake");
    private static final String MIDDLE = "8,128,256,2048/4,8,16,32/4,4,8,4/2,8,2,2";

    @Property(tries = 120, seed = "1")
    void withNoCutoffTheCacheAndKernelChangeNothing(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int depth) {
        State state = position(TILES, seed, 300);
        Assume.that(depth < 4 || Moves.legal(TILES, state).length < 4);
        assertMatchesTextbook(state, EVALS.get(Math.floorMod(seed, EVALS.size())), depth);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "32768,16384,16384,4/2,4,8,16/4,8,16,32/2,4,0,0",
                "32768,32768,65536,4/2,4,8,16/4,8,16,32/2,4,0,0",
                "131072,65536,32768,16384/1024,2048,4096,8192/512,256,128,64/8,8,16,32"
            })
    void tilesPast32768AreSearchedByTheExactRules(String position) {
        assertMatchesTextbook(TILES.parse(position), "monotone", 4);
        assertMatchesTextbook(TILES.parse(position), "score", 4);
    }

    @Test
    void twoTilesOf32768AreMergedAndNeverTakenForOne65536() {
        State state = TILES.parse("32768,32768,8,4/2,4,16,8/4,8,32,16/2,4,2,4");
        assertThat(decide("eval=max_tile,depth=1", TILES, state).value()).isEqualTo(65_536);
        State unequal = TILES.parse("65536,32768,8,4/2,4,16,8/4,8,32,16/0,4,2,4");
        assertThat(decide("eval=score,depth=1", TILES, unequal).value()).isZero();
    }

    /** The formulas have no kernel. Each agent's decision must be the same to the last bit and the last node. */
    @Property(tries = 60, seed = "2")
    void aKernelChangesNoDecision(@ForAll long seed, @ForAll @IntRange(min = 0, max = 5) int budget) {
        State state = position(TILES, seed, 300);
        String limits = List.of(
                        "depth=2",
                        "depth=4",
                        "depth=6,cutoff=0.003",
                        "depth=5,cutoff=0.95",
                        "nodes=20000",
                        "depth=3,cutoff=0")
                .get(budget);
        for (String eval : List.of("monotone", "ntuple")) {
            Decision fused = decide(limits + ",eval=" + eval, TILES, state);
            assertThat(decide(limits + ",eval=1*" + eval, TILES, state)).isEqualTo(fused);
            assertThat(decide(limits + ",eval=" + eval + " + 0*empty", TILES, state))
                    .isEqualTo(fused);
        }
    }

    /** The tiles add up to 65522, so the kernel covers the shallow searches and only parts of the deeper ones. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aKernelChangesNoDecisionJustBefore65536(int depth) {
        State state = TILES.parse("32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,0,0,2");
        assertThat(decide("eval=monotone,depth=" + depth, TILES, state))
                .isEqualTo(decide("eval=1*monotone,depth=" + depth, TILES, state));
    }

    /** Both legal slides leave one free cell, where a new tile may end the match. */
    @ParameterizedTest
    @CsvSource({
        "monotone, true",
        "2*monotone - 5, true",
        "ntuple + monotone/8, true",
        "empty, false",
        "-monotone, false",
        "0*monotone, false"
    })
    void aLossIsWeighedOnlyOnAScaleThatHasAPlaceForIt(String eval, boolean weighed) {
        State risky = TILES.parse("4,8,16,32/64,128,256,512/4,8,16,4/0,64,128,256");
        assertThat(decide("depth=2,eval=" + eval, TILES, risky).value() > -1e12).isEqualTo(weighed);
    }

    @Property(tries = 300, seed = "3")
    void pruningKeepsTheValueOfSloppyIsolation(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int depth,
            @ForAll @IntRange(min = 1, max = 5) int slip) {
        Game game = CATALOG.game("isolation:size=4x4,slip=0." + slip);
        State state = position(game, seed, 20);
        String options = "eval=improved,cutoff=0,depth=" + depth;
        double expected = textbook("improved", depth, game, state);
        double unpruned = decide(options + ",prune=false", game, state).value();
        // The textbook adds the outcomes in another order, and a mean that includes a win is rounded to an eighth.
        assertThat(unpruned).isCloseTo(expected, within(Math.abs(expected) < 100 ? 1e-9 : 1));
        assertThat(decide(options, game, state).value()).isEqualTo(unpruned);
        assertThat(decide(options + ",nodes=1e9", game, state).value()).isEqualTo(unpruned);
    }

    /** A piece that slips lands where another move aims, so the cache meets one position at many likelihoods. */
    @Property(tries = 60, seed = "5")
    void pruningKeepsTheValueWhateverTheCutoff(@ForAll long seed, @ForAll @IntRange(min = 1, max = 20) int percent) {
        Game game = CATALOG.game("isolation:size=4x4,slip=0.2");
        State state = position(game, seed, 6);
        String options = "depth=5,cutoff=" + percent / 101.0;
        assertThat(decide(options, game, state).value())
                .isEqualTo(decide(options + ",prune=false", game, state).value());
    }

    /** One slip is searched on and two are not, so a result cut short would show as a large error. */
    @Property(tries = 10, seed = "4")
    void whatTheCutoffLeftOfAnUnlikelyLineNeverAnswersForALikelyOne(@ForAll long seed) {
        Game game = CATALOG.game("isolation:size=5x5,slip=0.001");
        State state = position(game, seed, 4);
        double expected = decide("eval=blanks,depth=4,cutoff=0", game, state).value();
        Assume.that(Math.abs(expected) < 100);
        for (String prune : List.of("true", "false")) {
            assertThat(decide("eval=blanks,depth=4,prune=" + prune, game, state).value())
                    .isCloseTo(expected, within(0.01));
        }
    }

    /** A board that is its own mirror image makes left and right equal, whatever the order of the additions. */
    @Property(tries = 50, seed = "6")
    void roundingBreaksNoTie(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String rows = Stream.generate(() -> "0,%1$d,%1$d,0".formatted(2 << random.nextInt(6)))
                .limit(4)
                .collect(Collectors.joining("/"));
        assertThat(TILES.name(decide("depth=2", TILES, TILES.parse(rows)).move()))
                .isNotEqualTo("right");
    }

    @Test
    void pruningSavesMostOfTheNodes() {
        Game game = CATALOG.game("isolation:size=5x5,slip=0.1");
        State state = Moves.reach(game, null, List.of("b2", "d3"));
        assertThat(3 * decide("depth=5", game, state).nodes())
                .isLessThan(decide("depth=5,prune=false", game, state).nodes());
    }

    @Test
    void threadsFindTheSameValue() {
        State state = TILES.parse(MIDDLE);
        assertThat(decide("depth=5,cutoff=0,threads=3", TILES, state).value())
                .isCloseTo(decide("depth=5,cutoff=0", TILES, state).value(), withinPercentage(1e-9));
        Game sloppy = CATALOG.game("isolation:size=4x4,slip=0.1");
        assertThat(decide("depth=6,cutoff=0,threads=3", sloppy, sloppy.start()).value())
                .isEqualTo(decide("depth=6,cutoff=0", sloppy, sloppy.start()).value());
    }

    @Test
    void aHelperThatGetsAheadDoesNotEndTheDeepening() {
        for (int run = 0; run < 50; run++) {
            assertThat(decide("depth=4,nodes=1e9,threads=2", TILES, TILES.parse(MIDDLE))
                            .depth())
                    .isEqualTo(4);
        }
    }

    @Test
    void aBudgetEndsItWithTheDeepestResultFinished() {
        State state = TILES.parse(MIDDLE);
        Decision counted = decide("nodes=20000", TILES, state);
        assertThat(counted.nodes()).isEqualTo(20_000);
        assertThat(counted.value())
                .isEqualTo(decide("depth=" + counted.depth(), TILES, state).value());

        AtomicLong now = new AtomicLong();
        Budget time = Budget.perMove(1_000_000, () -> now.addAndGet(20_000));
        assertThat(agent("", TILES).decide(state, time).depth()).isPositive();
        assertThat(now).hasValueLessThan(1_050_000);
        assertThat(state.key()).isEqualTo(TILES.parse(MIDDLE).key());
    }

    @Test
    void deepeningEndsOnceTheCutoffEndsEveryLine() {
        assertThat(decide("cutoff=0.02", TILES, TILES.parse(MIDDLE)).depth()).isLessThan(Limits.MAX_DEPTH);
    }

    @Test
    void aDecisionOwesNothingToEarlierOnes() {
        Agent used = agent("depth=5", TILES);
        used.decide(Moves.reach(TILES, MIDDLE, List.of("left", "2@d4")), Budget.unlimited());
        assertThat(used.decide(TILES.parse(MIDDLE), Budget.unlimited()))
                .isEqualTo(decide("depth=5", TILES, TILES.parse(MIDDLE)));
    }

    @Test
    void aTraceShowsEverySpawnAndChangesNoValue() {
        State state = TILES.parse(MIDDLE);
        Tracer tracer = new Tracer(TILES, state, Tracer.DEFAULT_SIZE);
        Decision traced = Tracer.traceable(agent("depth=2", TILES), "").decide(state, Budget.unlimited(), tracer);
        assertThat(traced.value()).isCloseTo(decide("depth=2", TILES, state).value(), withinPercentage(1e-9));
        assertThat(tracer.tree().toString()).contains("2@d4", "4@d4");
    }

    @Test
    void refusesAGameWithoutChance() {
        assertThatThrownBy(() -> agent("", CATALOG.game("tictactoe"))).hasMessageContaining("alphabeta");
    }

    private static void assertMatchesTextbook(State state, String eval, int depth) {
        double expected = textbook(eval, depth, TILES, state);
        assertThat(decide("cutoff=0,eval=" + eval + ",depth=" + depth, TILES, state)
                        .value())
                .isCloseTo(expected, withinPercentage(1e-9));
    }

    private static double textbook(String eval, int depth, Game game, State state) {
        Agent agent = CATALOG.agent("expectiminimax:depth=" + depth + ",eval=" + eval, game)
                .create();
        return agent.decide(state, Budget.unlimited()).value();
    }

    private static Agent agent(String options, Game game) {
        return CATALOG.agent("expectimax:" + options, game).create();
    }

    private static Decision decide(String options, Game game, State state) {
        return agent(options, game).decide(state, Budget.unlimited());
    }

    /** Some random plies into a match, with a seat to move. */
    private static State position(Game game, long seed, int mostPlies) {
        SplittableRandom random = new SplittableRandom(seed);
        State state = game.start();
        int[] scratch = new int[game.traits().moveCodes()];
        for (int left = 2 + random.nextInt(mostPlies); left > 0 && state.seat() != State.OVER; left--) {
            state.play(Moves.random(state, scratch, random));
        }
        while (state.seat() < 0) {
            state.undo();
        }
        return state;
    }
}
