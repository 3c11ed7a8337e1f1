package agon.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.agent.AgentType;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import agon.solve.Outcome;
import agon.solve.Solution;
import agon.solve.Solver;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Holds every search to brute force, on games of one to four seats, with and without chance, for shares and points. */
class GeneratedGamesTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final String TO_THE_END = "depth=" + GraphGame.PLIES;

    @Provide
    Arbitrary<GraphGame> games() {
        return games(1, 4, true, false);
    }

    @Provide
    Arbitrary<GraphGame> duels() {
        return games(2, 2, false);
    }

    @Provide
    Arbitrary<GraphGame> gambles() {
        return games(1, 2, true);
    }

    @Provide
    Arbitrary<GraphGame> contests() {
        return games(2, 4, true, false);
    }

    @Example
    void everyAgentThatSearchesPicksFivePointsThreeTimes() {
        Game game = GraphGame.picks();
        List<String> specs = new ArrayList<>(List.of("greedy:eval=points", "minimax:depth=2,eval=points"));
        CATALOG.agentTypes(game).stream()
                .map(AgentType::name)
                .filter(name -> !List.of("random", "greedy").contains(name))
                .forEach(name -> specs.add(name + ":nodes=1000"));
        assertThat(specs).contains("minimax:nodes=1000", "alphabeta:nodes=1000", "champion:nodes=1000");
        for (String spec : specs) {
            State state = game.start();
            while (state.seat() != State.OVER) {
                state.play(decide(spec, game, state).move());
            }
            assertThat(state.score(0)).as(spec).isEqualTo(15);
        }
    }

    @Property(tries = 400, seed = "1")
    void pessimistsSecureTheBestWorstCase(@ForAll("games") GraphGame game) {
        BruteForce truth = new BruteForce(game, game.start().seat());
        double best = truth.worstCase(game.start());
        Stream<String> specs = Stream.of(
                "minimax:" + TO_THE_END,
                "alphabeta:" + TO_THE_END,
                "paranoid:" + TO_THE_END,
                "paranoid:nodes=1e6",
                "paranoid:nodes=1e6,prune=false",
                "id:" + TO_THE_END,
                "id:nodes=1e6",
                "id:nodes=1e6,eval=0");
        specs.filter(spec -> suits(spec, game)).forEach(spec -> {
            Decision decision = decide(spec, game, game.start());
            assertThat(truth.worstCase(BruteForce.after(game.start(), decision.move())))
                    .as(spec)
                    .isEqualTo(best);
            if (hasPoints(game)) {
                assertThat(decision.value()).as(spec).isEqualTo(best);
            }
        });
    }

    @Property(tries = 400, seed = "2")
    void expectimaxSecuresTheBestMean(@ForAll("gambles") GraphGame game) {
        BruteForce truth = new BruteForce(game, game.start().seat());
        double best = truth.expected(game.start());
        List<String> specs = new ArrayList<>(List.of("expectiminimax:" + TO_THE_END));
        for (String options : List.of(TO_THE_END, "nodes=1e6", TO_THE_END + ",threads=2")) {
            specs.addAll(expectimax(game, options + ",cutoff=0"));
        }
        for (String spec : specs) {
            Decision decision = decide(spec, game, game.start());
            assertThat(truth.expected(BruteForce.after(game.start(), decision.move())))
                    .as(spec)
                    .isEqualTo(best);
            double mean = hasPoints(game) ? decision.value() : (1 + decision.value() / Values.WIN) / 2;
            assertThat(mean).as(spec).isCloseTo(best, within(1e-9));
        }
    }

    @Property(tries = 400, seed = "3")
    void maxNFindsWhatEachSeatWouldChooseWithOrWithoutPruning(@ForAll("contests") GraphGame game) {
        State start = game.start();
        BruteForce truth = new BruteForce(game, start.seat());
        Function<State, List<Double>> payoffs = hasPoints(game) ? truth::scores : truth::wins;
        Decision decision = decide("maxn:nodes=1e6", game, start);
        assertThat(truth.regret(start, decision.move(), payoffs)).isLessThan(1e-9);
        if (hasPoints(game)) {
            assertThat(truth.equilibria(start, payoffs))
                    .anyMatch(vector -> vector.get(start.seat()) == decision.value());
        }
        assertThat(decide("maxn:prune=false," + TO_THE_END, game, start).line()).isEqualTo(decision.line());
    }

    @Property(tries = 60, seed = "4")
    void mctsComesCloseToWhatEachSeatWouldChoose(@ForAll("games") GraphGame game) {
        State start = game.start();
        BruteForce truth = new BruteForce(game, start.seat());
        int move = decide("mcts:nodes=50000", game, start).move();
        assertThat(truth.regret(start, move, truth::scores)).isLessThan(hasPoints(game) ? 0.25 : 0.05);
    }

    @Property(tries = 400, seed = "9")
    void theChampionPlaysASmallGameOfAnyKindPerfectly(@ForAll("games") GraphGame game) {
        assertPerfect(decide("champion:nodes=1e6", game, game.start()), game);
    }

    @Property(tries = 300, seed = "10")
    void mctsStopsEarlyOnlyWithATrueProof(@ForAll("games") GraphGame game) {
        Decision decision = decide("mcts:prove=true,nodes=5000", game, game.start());
        Assume.that(decision.nodes() < 5000);
        assertPerfect(decision, game);
    }

    private static void assertPerfect(Decision decision, GraphGame game) {
        State start = game.start();
        BruteForce truth = new BruteForce(game, start.seat());
        assertThat(truth.regret(start, decision.move(), truth::scores)).isLessThan(1e-9);
        double score =
                Values.isDecided(decision.value()) ? Math.max(0, Math.signum(decision.value())) : decision.value();
        assertThat(truth.equilibria(start, truth::scores))
                .anyMatch(scores -> Math.abs(scores.get(start.seat()) - score) < 1e-9);
    }

    @Property(tries = 300, seed = "5")
    void theSolverKeepsTheResult(@ForAll("duels") GraphGame game) {
        State start = game.start();
        BruteForce truth = new BruteForce(game, start.seat());
        double best = truth.worstCase(start);
        if (!hasPoints(game)) {
            Solution solution = new Solver(game, 0, 1).solve(start).orElseThrow();
            assertThat(solution.outcome()).isEqualTo(best == 1 ? Outcome.WIN : best == 0 ? Outcome.LOSS : Outcome.DRAW);
            assertThat(truth.worstCase(BruteForce.after(start, solution.move())))
                    .isEqualTo(best);
        }
    }

    @Property(tries = 400, seed = "6")
    void toAnyDepthAlphaBetaAndIdFindMinimaxsValue(
            @ForAll("duels") GraphGame game, @ForAll @IntRange(min = 1, max = 7) int depth) {
        Decision expected = decide("minimax:depth=" + depth, game, game.start());
        for (String spec : List.of("alphabeta:", "id:", "id:off=table,", "id:off=pvs+killers+history,")) {
            assertThat(decide(spec + "depth=" + depth, game, game.start()).value())
                    .as(spec)
                    .isEqualTo(expected.value());
        }
    }

    @Property(tries = 400, seed = "7")
    void toAnyDepthTheFastExpectimaxFindsTheTextbooksValue(
            @ForAll("gambles") GraphGame game, @ForAll @IntRange(min = 1, max = 6) int depth) {
        double expected =
                decide("expectiminimax:depth=" + depth, game, game.start()).value();
        for (String spec : expectimax(game, "cutoff=0,nodes=1e6,depth=" + depth)) {
            // A mean of wins is rounded to an eighth, in whichever order it is added up.
            assertThat(decide(spec, game, game.start()).value())
                    .as(spec)
                    .isCloseTo(expected, within(hasPoints(game) ? 0.0 : 1.0));
        }
    }

    @Property(tries = 800, seed = "8")
    void neitherPruningNorTheCacheChangesWhatACutoffGives(
            @ForAll("gambles") GraphGame game,
            @ForAll @IntRange(min = 2, max = 9) int depth,
            @ForAll @IntRange(min = 1, max = 60) int percent) {
        Assume.that(hasPoints(game));
        double cutoff = percent / 100.0;
        double expected = new BruteForce(game, game.start().seat()).expected(game.start(), depth, 1, cutoff);
        for (String nodes : List.of("", ",nodes=1e6")) {
            for (String spec : expectimax(game, "depth=" + depth + ",cutoff=" + cutoff + nodes)) {
                assertThat(decide(spec, game, game.start()).value()).as(spec).isEqualTo(expected);
            }
        }
    }

    private static Arbitrary<GraphGame> games(int fewestSeats, int mostSeats, Boolean... chance) {
        return Combinators.combine(
                        Arbitraries.integers().between(fewestSeats, mostSeats),
                        Arbitraries.of(chance),
                        Arbitraries.of(Scoring.POINTS, Scoring.SHARES),
                        Arbitraries.randomValue(random -> random.nextLong()))
                .as((seats, dice, scoring, seed) ->
                        GraphGame.random(seats, dice, seats == 1 ? Scoring.POINTS : scoring, seed));
    }

    private static List<String> expectimax(Game game, String options) {
        String spec = "expectimax:" + options;
        return game.seats() == 1 ? List.of(spec) : List.of(spec + ",prune=true", spec + ",prune=false");
    }

    private static boolean hasPoints(Game game) {
        return game.traits().scoring() == Scoring.POINTS;
    }

    private static boolean suits(String spec, Game game) {
        return CATALOG.agentType(Spec.parse(spec).name()).suits(game);
    }

    private static Decision decide(String spec, Game game, State state) {
        return CATALOG.agent(spec, game).create().decide(state, Budget.unlimited());
    }
}
