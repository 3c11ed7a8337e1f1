package agon.planning;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlannersTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game EIGHT = CATALOG.game("sliding");
    private static final Game FIFTEEN = CATALOG.game("sliding:size=4x4");
    private static final String HARDEST = "8,0,6/5,4,7/2,3,1";

    /** The first of Korf's hundred 15-puzzles (1985), which needs 57 moves. */
    private static final String KORF = "14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3";

    /** The moves that every 8-puzzle needs, by its nine digits, found without Agon's rules. */
    private static final Map<String, Integer> DISTANCES = distances();

    @Test
    void theEightPuzzleHasItsKnownSize() {
        assertThat(DISTANCES).hasSize(181_440);
        assertThat(DISTANCES.values().stream().max(Integer::compare)).hasValue(31);
        assertThat(solve("bfs", EIGHT, EIGHT.parse(HARDEST))).isEqualTo(31);
    }

    @ParameterizedTest
    @CsvSource({
        "bfs, 3",
        "ucs, 3",
        "ids, 2",
        "bidirectional, 100",
        "astar:eval=misplaced, 5",
        "astar:eval=manhattan, 100",
        "astar:eval=conflicts, 100",
        "astar:eval=patterns, 200",
        "astar:eval=manhattan/1.5, 10",
        "idastar, 50",
        "idastar:eval=conflicts, 50",
        "idastar:eval=patterns, 200",
        "champion, 20"
    })
    void optimalPlannersMatchTheExhaustiveTable(String spec, int samples) {
        Agent agent = CATALOG.agent(spec, EIGHT).create();
        positions(EIGHT, samples)
                .forEach(position -> assertThat(play(agent, EIGHT, EIGHT.parse(position)))
                        .as(position)
                        .isEqualTo(distance(position)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs", "bestfirst", "astar:eval=3*manhattan"})
    void theOthersSolveWithinTheMoveLimit(String spec) {
        positions(EIGHT, 3)
                .forEach(position ->
                        assertThat(solve(spec, EIGHT, EIGHT.parse(position))).isBetween(distance(position), 1000));
    }

    @Test
    void noHeuristicOverestimatesAndEachKnowsMoreThanTheLast() {
        List<Evaluator> heuristics = Stream.of("misplaced", "manhattan", "conflicts", "patterns")
                .map(name -> CATALOG.heuristics(EIGHT)
                        .get(name)
                        .prepare(EIGHT, Settings.read(Spec.parse("x"), List.of(), Origin.HERE))
                        .get())
                .toList();
        double[] totals = new double[heuristics.size()];
        positions(EIGHT, 3000).forEach(position -> {
            State state = EIGHT.parse(position);
            for (int i = 0; i < totals.length; i++) {
                double estimate = heuristics.get(i).value(state, 0);
                assertThat(estimate).isBetween(1.0, (double) distance(position));
                totals[i] += estimate;
            }
        });
        assertThat(totals).isSorted().doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "goal=last",
                "goal=1+2+3+8+0+4+7+6+5",
                "goal=4+7+2+1+8+0+3+6+5",
                "size=2x3,goal=5+3+4+0+1+2",
                "size=4x2,goal=last"
            })
    void everyHeuristicLeadsToAnyGoalByTheShortestWay(String options) {
        Game game = CATALOG.game("sliding:" + options);
        positions(game, 8).forEach(position -> {
            int shortest = solve("bidirectional", game, game.parse(position));
            for (String heuristic : List.of("misplaced", "manhattan", "conflicts", "patterns")) {
                assertThat(solve("astar:eval=" + heuristic, game, game.parse(position)))
                        .as("%s from %s", heuristic, position)
                        .isEqualTo(shortest);
            }
        });
    }

    @Test
    void aPuzzleThatIsTurnedRoundWithItsGoalNeedsTheSameMoves() {
        Game game = CATALOG.game("sliding:size=4x4,goal=last");
        assertThat(solve("champion", game, game.parse("13,6,8,12/15,14,0,10/11,7,4,5/9,1,3,2")))
                .isEqualTo(57);
    }

    @Test
    void patternsSolveLargerBoardsOptimally() {
        assertThat(solve("idastar:eval=patterns", FIFTEEN, FIFTEEN.parse(KORF))).isEqualTo(57);
        Game oblong = CATALOG.game("sliding:size=4x3");
        positions(oblong, 5)
                .forEach(position -> assertThat(solve("idastar:eval=patterns", oblong, oblong.parse(position)))
                        .isEqualTo(solve("astar:eval=conflicts", oblong, oblong.parse(position))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "ucs", "ids", "astar", "idastar", "dfs:depth=6", "champion"})
    void theTwoKnownJugPuzzlesTakeSixMoves(String spec) {
        for (String jugs : List.of("jugs", "jugs:capacities=5+2,start=5+2,goal=any+1,tap=false")) {
            Game game = CATALOG.game(jugs);
            assertThat(solve(spec, game, game.start())).isEqualTo(6);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dfs", "ids", "ucs", "bidirectional", "bestfirst", "astar", "idastar"})
    void aDepthLimitLosesNoSolutionWithinItAndAllowsNoneBeyond(String name) {
        String position = "3,2,5/6,0,1/7,4,8";
        int needed = distance(position);
        assertThat(solve(name + ":depth=" + needed, EIGHT, EIGHT.parse(position)))
                .isEqualTo(needed);
        assertResigns(name + ":depth=" + (needed - 1), EIGHT, EIGHT.parse(position), "within the moves allowed");
    }

    @Test
    void aPlannerResignsWhenItsNodesMemoryOrTimeRunOut() {
        assertResigns("ids:nodes=1000", EIGHT, EIGHT.parse(HARDEST), "in 1000 nodes");
        assertResigns("bfs:memory=2", FIFTEEN, FIFTEEN.parse(KORF), "memory of 2 MB");
        assertResigns("astar:memory=2", FIFTEEN, FIFTEEN.parse(KORF), "memory of 2 MB");
        Agent agent = CATALOG.agent("ids", FIFTEEN).create();
        assertThatThrownBy(() -> agent.decide(FIFTEEN.parse(KORF), Budget.perMove(1000, () -> 2000)))
                .hasMessageContaining("time");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dfs", "ids", "astar", "idastar"})
    void aPositionThatMovesHaveSpoiltIsReportedUnsolvable(String spec) {
        Game game = CATALOG.game("jugs:start=4+0,goal=3+any,tap=false");
        assertResigns(spec, game, Moves.reach(game, null, List.of("pour-a-b", "empty-b")), "unsolvable");
    }

    @Test
    void itPlansOnceAndAgainOnlyIfThePlanWasNotFollowed() {
        Agent agent = CATALOG.agent("astar", EIGHT).create();
        State state = EIGHT.parse(HARDEST);
        Decision first = agent.decide(state, Budget.unlimited());
        state.play(first.move());
        Decision second = agent.decide(state, Budget.unlimited());
        assertThat(second.nodes()).isZero();
        assertThat(second.line()).isEqualTo(first.line().subList(1, 31));
        assertThat(agent.decide(EIGHT.parse("1,2,5/3,4,0/6,7,8"), Budget.unlimited())
                        .line())
                .map(EIGHT::name)
                .containsExactly("up", "left", "left");
    }

    @Test
    void searchingFromBothEndsNeedsMovesThatCanBeReversed() {
        assertThatThrownBy(() -> CATALOG.agent("bidirectional", CATALOG.game("jugs")))
                .hasMessageContaining("bfs");
    }

    private static void assertResigns(String spec, Game game, State state, String why) {
        assertThatThrownBy(() -> solve(spec, game, state))
                .isInstanceOf(Resignation.class)
                .hasMessageContaining(why);
    }

    private static int solve(String spec, Game game, State state) {
        return play(CATALOG.agent(spec, game).create(), game, state);
    }

    /** How many moves the agent took, all of them legal, to solve the puzzle. */
    private static int play(Agent agent, Game game, State state) {
        agent.reset(0);
        int moves = 0;
        for (; state.seat() != State.OVER; moves++) {
            int move = agent.decide(state, Budget.unlimited()).move();
            state.play(Moves.parseLegal(game, state, game.name(move)));
        }
        assertThat(state.score(0)).isEqualTo(1);
        return moves;
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "bidirectional", "dfs", "ucs", "bestfirst", "astar", "ids", "idastar"})
    void noPlanIsLongerThanThePuzzleAllows(String planner) {
        Game tight = CATALOG.game("sliding:size=2x2,limit=5");
        Game enough = CATALOG.game("sliding:size=2x2,limit=6");

        assertThatThrownBy(
                        () -> CATALOG.agent(planner, tight).create().decide(tight.parse("3,2/1,0"), Budget.unlimited()))
                .hasMessageContaining("unsolvable");
        assertThat(CATALOG.agent(planner, enough)
                        .create()
                        .decide(enough.parse("3,2/1,0"), Budget.unlimited())
                        .line())
                .hasSize(6);
    }

    private static Stream<String> positions(Game game, int count) {
        SplittableRandom random = new SplittableRandom(count);
        return Stream.generate(() -> game.drawPosition(random).orElseThrow()).limit(count);
    }

    private static int distance(String position) {
        return requireNonNull(DISTANCES.get(position.replaceAll("[,/]", "")));
    }

    private static Map<String, Integer> distances() {
        List<String> queue = new ArrayList<>(List.of("012345678"));
        Map<String, Integer> distances = new HashMap<>(Map.of(queue.get(0), 0));
        for (int next = 0; next < queue.size(); next++) {
            String from = queue.get(next);
            int blank = from.indexOf('0');
            for (int cell = 0; cell < 9; cell++) {
                if (Math.abs(cell / 3 - blank / 3) + Math.abs(cell % 3 - blank % 3) == 1) {
                    char[] to = from.toCharArray();
                    to[blank] = to[cell];
                    to[cell] = '0';
                    if (distances.putIfAbsent(new String(to), requireNonNull(distances.get(from)) + 1) == null) {
                        queue.add(new String(to));
                    }
                }
            }
        }
        return distances;
    }
}
