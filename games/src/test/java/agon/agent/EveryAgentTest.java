package agon.agent;

import static org.assertj.core.api.Assertions.assertThat;

import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Small boards, on which most searches run into the end of the match, with every agent and heuristic. */
class EveryAgentTest {
    private static final Catalog CATALOG = withStrict(Catalog.bundled());

    /** Holds every search to the promise that {@link Evaluator} makes. */
    private record Strict(String name, String summary) implements Heuristic {
        @Override
        public Supplier<Evaluator> prepare(Game game, Settings settings) {
            return () -> (state, seat) -> {
                assertThat(state.seat()).isNotEqualTo(State.OVER);
                return 0;
            };
        }
    }

    private static Catalog withStrict(Catalog bundled) {
        List<Heuristics> sources = new ArrayList<>(bundled.sources());
        sources.add(game -> List.of(new Strict("strict", "")));
        return new Catalog(bundled.games(), bundled.agentTypes(), sources);
    }

    static Stream<String> games() {
        Stream<String> isolation = Stream.of("3x3", "4x4", "6x1", "1x6", "3x5")
                .flatMap(size -> Stream.of("", ",piece=knight", ",slip=0.2", ",players=3", ",players=4,slip=0.5")
                        .map(variant -> "isolation:size=" + size + variant));
        return Stream.concat(
                isolation,
                Stream.of(
                        "tictactoe",
                        "tictactoe:size=2x2,k=2",
                        "tictactoe:size=4x1,k=2",
                        "2048",
                        "2048:spawn=adversary"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void itChoosesALegalMoveAndLeavesThePositionAsItWas(String gameSpec) {
        Game game = CATALOG.game(gameSpec);
        List<State> positions = lastPositions(game);
        for (String spec : agents(game)) {
            Agent agent = CATALOG.agent(spec, game).create();
            for (State position : positions) {
                State own = position.copy();
                agent.reset(1);

                Decision decision = agent.decide(own, Budget.unlimited());

                assertThat(Moves.legal(game, position)).as(spec).contains(decision.move());
                assertThat(own.key()).as(spec).isEqualTo(position.key());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            isolation                  | 0.#..../##...../......./......./......./......./......1:0
            isolation:slip=0.1         | 0.#..../##...../......./......./......./......./......1:0
            isolation:players=3        | 0.#..../##...../......./......./......./......./2.....1:0
            isolation:piece=knight     | 0....../..#..../......./......./......./......./......1:0
            2048                       | 2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0
            """)
    void noneSpendsItsTimeOnAForcedMove(String gameSpec, String position) {
        Game game = CATALOG.game(gameSpec);
        State state = game.parse(position);
        assertThat(Moves.legal(game, state)).hasSize(1);
        for (AgentType type : CATALOG.agentTypes(game)) {
            boolean hasDepth = type.options(game, CATALOG).stream()
                    .anyMatch(option -> option.key().equals("depth"));
            for (String spec : hasDepth ? List.of(type.name(), type.name() + ":depth=40") : List.of(type.name())) {
                // Each reading of this clock finds that another microsecond has gone.
                AtomicLong now = new AtomicLong();
                Budget budget = Budget.perMove(100_000_000, () -> now.addAndGet(1000));
                Decision decision = CATALOG.agent(spec, game).create().decide(state, budget);
                assertThat(decision.move()).as(spec).isEqualTo(Moves.legal(game, state)[0]);
                assertThat(decision.nodes()).as(spec).isLessThan(20_000);
            }
        }
    }

    /** The positions before the last few choices of some random matches. */
    private static List<State> lastPositions(Game game) {
        SplittableRandom random = new SplittableRandom(1);
        int[] scratch = new int[game.traits().moveCodes()];
        List<State> positions = new ArrayList<>();
        for (int match = 0; match < 3; match++) {
            List<State> all = new ArrayList<>();
            for (State state = game.start(); state.seat() != State.OVER; ) {
                if (state.seat() != State.CHANCE) {
                    all.add(state.copy());
                }
                state.play(Moves.random(state, scratch, random));
            }
            positions.addAll(all.subList(Math.max(0, all.size() - 5), all.size()));
        }
        return positions;
    }

    private static List<String> agents(Game game) {
        List<String> evals = CATALOG.heuristics(game).all().stream()
                .filter(heuristic -> !heuristic.needsFile(game))
                .map(Heuristic::name)
                .collect(Collectors.toCollection(ArrayList::new));
        evals.add(String.join("+", game.features().keySet()));
        List<String> specs = new ArrayList<>();
        for (AgentType type : CATALOG.agentTypes(game)) {
            List<String> keys =
                    type.options(game, CATALOG).stream().map(Option::key).toList();
            Spec plain = Spec.parse(type.name() + (keys.contains("nodes") ? ":nodes=300" : ""));
            specs.add(plain.toString());
            if (keys.contains("eval")) {
                evals.forEach(eval -> specs.add(plain.with("eval", eval).toString()));
            }
        }
        return specs;
    }
}
