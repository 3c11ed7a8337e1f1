package agon.trace;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceTest {
    private static final Catalog CATALOG = Catalog.bundled();

    private record Traced(Decision decision, TraceNode tree) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            isolation                   | d4 c2 | id:depth=5,eval=own_moves - 2*opp_moves
            isolation:size=4x4,slip=0.2 | b2 c3 | expectimax:depth=3
            """)
    void aMoveThatIsSearchedAgainIsMarked(String game, String moves, String agent) {
        List<TraceNode> nodes =
                all(trace(game, null, moves, agent, 200_000).tree()).toList();

        assertThat(nodes).anyMatch(TraceNode::repeated);
        assertThat(nodes).allSatisfy(node -> {
            assertThat(node.label().endsWith("(again)")).isEqualTo(node.repeated());
            Set<String> seen = new HashSet<>();
            node.children().forEach(child -> assertThat(child.repeated()).isEqualTo(!seen.add(child.move())));
        });
    }

    @Test
    void aValueIsCalledExactOnlyIfMinimaxAgrees() {
        Game game = CATALOG.game("connect4");
        TraceNode tree = trace("connect4", null, "d c", "id:depth=7", 200_000).tree();
        assertThat(all(tree))
                .anyMatch(node ->
                        node.label().endsWith("by table") && !node.bound().equals("exact"));

        // Two plies on, the searcher is to move again, so values are on the same scale.
        for (TraceNode own : tree.children()) {
            for (TraceNode reply :
                    own.children().stream().filter(node -> !node.pruned()).toList()) {
                State state = Moves.reach(game, null, List.of("d", "c", own.move(), reply.move()));
                double truth = CATALOG.agent("minimax:depth=5", game)
                        .create()
                        .decide(state, Budget.unlimited())
                        .value();
                double shown = Values.deeper(reply.values().get(0), 2);
                assertThat(reply.bound())
                        .as(reply.label() + " for " + truth)
                        .matches(shown == truth ? ".*" : shown > truth ? "upper" : "lower");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"astar, 10", "astar, 200000", "bestfirst, 50", "ucs, 1"})
    void aPlannersTreeHoldsItsWholePlanHoweverSmallItIs(String agent, int size) {
        String position = "7,2,4/5,0,6/8,3,1";
        Traced traced = trace("sliding", position, "", agent, size);

        TraceNode node = traced.tree();
        for (int move : traced.decision().line()) {
            assertThat(node.turn()).isEqualTo("expanded");
            String name = CATALOG.game("sliding").name(move);
            node = node.children().stream()
                    .filter(child -> name.equals(child.move()))
                    .findFirst()
                    .orElseThrow();
        }
        assertThat(node.turn()).isEqualTo("goal");
        assertThat(node.label()).contains("(g " + traced.decision().line().size() + ", h 0)");
        assertThat(all(traced.tree()).count())
                .isLessThan(size + 4L * traced.decision().line().size() + 4);
    }

    @Test
    void aStarIsShownToExpandInOrderOfCostPlusEstimate() {
        TraceNode tree = trace("sliding", "7,2,4/5,0,6/8,3,1", "", "astar:eval=manhattan", 200_000)
                .tree();

        assertThat(tree.label()).isEqualTo("f 18 (g 0, h 18) #1");
        assertThat(all(tree)
                        .filter(node -> node.turn().equals("expanded"))
                        .sorted(Comparator.comparingInt(
                                node -> Integer.parseInt(node.label().replaceAll(".*#", ""))))
                        .map(node -> node.values().get(0)))
                .endsWith(26.0)
                .isSorted();
    }

    private static Traced trace(String spec, String position, String moves, String agentSpec, int size) {
        Game game = CATALOG.game(spec);
        State state = Moves.reach(game, position, moves.isEmpty() ? List.of() : List.of(moves.split(" ")));
        Agent agent = CATALOG.agent(agentSpec, game).create();
        agent.reset(0);
        Tracer tracer = new Tracer(game, state, size);
        Decision decision = Tracer.traceable(agent, agentSpec).decide(state, Budget.unlimited(), tracer);
        return new Traced(decision, tracer.tree());
    }

    private static Stream<TraceNode> all(TraceNode node) {
        return Stream.concat(Stream.of(node), node.children().stream().flatMap(TraceTest::all));
    }
}
