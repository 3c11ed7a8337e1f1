package agon.expectimax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.trace.Tracer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectimaxTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game TILES = CATALOG.game("2048");
    private static final List<String> EVALS = List.of("monotone", "score", "smooth", "snake");
    private static final String MIDDLE = "8,128,256,2048/4,8,16,32/4,4,8,4/2,8,2,2";

    /** Expectimax as it is defined, with no cache, kernel or pruning. */
    private static final class Definition {
        private final Game game;
        private final State state;
        private final Evaluator evaluator;
        private final double cutoff;
        private final int seat;
        private long nodes;

        Definition(Game game, State state, String eval, double cutoff) {
            Eval option = new Eval(game, CATALOG);
            this.game = game;
            this.state = state;
            this.cutoff = cutoff;
            this.seat = state.seat();
            this.evaluator = option.prepare(Settings.read(Spec.parse("x:eval=" + eval), option.options(), Origin.HERE))
                    .get();
        }

        double value(int depth, double likelihood, int ply) {
            int mover = state.seat();
            if (mover == State.OVER) {
                return evaluator instanceof Kernel ? 0 : new Values(game).end(state, seat, ply);
            }
            if ((depth == 0 || likelihood < cutoff) && (mover == State.CHANCE) == (game.seats() == 1)) {
                return evaluator.value(state, seat);
            }
            double result = mover == State.CHANCE ? 0 : mover == seat ? -Double.MAX_VALUE : Double.MAX_VALUE;
            int[] moves = Moves.legal(game, state);
            for (int i = moves.length - 1; i >= 0; i--) {
                int move = moves[i];
                double share = mover == State.CHANCE ? state.probability(move) : 1;
                nodes++;
                state.play(move);
                double value = value(mover == State.CHANCE ? depth : depth - 1, likelihood * share, ply + 1);
                state.undo();
                result = mover == State.CHANCE
                        ? result + share * value
                        : mover == seat ? Math.max(result, value) : Math.min(result, value);
            }
            return result;
        }
    }

    @Property(tries = 120, seed = "1")
    void withNoCutoffTheCacheAndKernelChangeNothing(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int depth) {
        State state = position(TILES, seed, 300);
        Assume.that(depth < 4 || Moves.legal(TILES, state).length < 4);
        assertMatchesDefinition(state, EVALS.get(Math.floorMod(seed, EVALS.size())), depth);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "32768,16384,16384,4/2,4,8,16/4,8,16,32/2,4,0,0",
                "32768,32768,65536,4/2,4,8,16/4,8,16,32/2,4,0,0",
                "131072,65536,32768,16384/1024,2048,4096,8192/512,256,128,64/8,8,16,32"
            })
    void tilesPast32768AreSearchedByTheExactRules(String position) {
        assertMatchesDefinition(TILES.parse(position), "monotone", 4);
        assertMatchesDefinition(TILES.parse(position), "score", 4);
    }

    @Test
    void twoTilesOf32768AreMergedAndNeverTakenForOne65536() {
        State state = TILES.parse("32768,32768,8,4/2,4,16,8/4,8,32,16/2,4,2,4");
        assertThat(decide("eval=max_tile,depth=1", TILES, state).value()).isEqualTo(65_536);
        State unequal = TILES.parse("65536,32768,8,4/2,4,16,8/4,8,32,16/0,4,2,4");
        assertThat(decide("eval=score,depth=1", TILES, unequal).value()).isZero();
    }

    @Property(tries = 40, seed = "2")
    void theKernelCountsEveryPositionAndKeepsTheCutoff(@ForAll long seed) {
        State state = position(TILES, seed, 200);
        Definition definition = new Definition(TILES, state, "monotone", 0.95);
        Decision decision = decide("eval=monotone,depth=5,cutoff=0.95", TILES, state);
        assertThat(decision.value()).isCloseTo(definition.value(5, 1, 0), withinPercentage(1e-9));
        assertThat(decision.nodes()).isLessThanOrEqualTo(definition.nodes).isGreaterThan(definition.nodes / 3);
    }

    @Property(tries = 300, seed = "3")
    void pruningKeepsTheValueOfSloppyIsolation(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int depth,
            @ForAll @IntRange(min = 1, max = 5) int slip) {
        Game game = CATALOG.game("isolation:size=4x4,slip=0." + slip);
        State state = position(game, seed, 20);
        String options = "eval=improved,cutoff=0,depth=" + depth;
        double expected = new Definition(game, state, "improved", 0).value(depth, 1, 0);
        assertThat(decide(options + ",prune=false", game, state).value()).isEqualTo(expected);
        assertThat(decide(options, game, state).value()).isEqualTo(expected);
        assertThat(decide(options + ",nodes=1e9", game, state).value()).isEqualTo(expected);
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
        assertThat(counted.nodes()).isBetween(20_000L, 20_200L);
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

    private static void assertMatchesDefinition(State state, String eval, int depth) {
        double expected = new Definition(TILES, state, eval, 0).value(depth, 1, 0);
        assertThat(decide("cutoff=0,eval=" + eval + ",depth=" + depth, TILES, state)
                        .value())
                .isCloseTo(expected, withinPercentage(1e-9));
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
