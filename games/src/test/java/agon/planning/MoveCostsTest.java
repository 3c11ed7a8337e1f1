package agon.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.game.Game;
import agon.game.State;
import agon.puzzle.MoveCosts;
import agon.review.Judgement;
import agon.review.PlayedMove;
import agon.review.Review;
import agon.review.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveCostsTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final int TOWNS = 9;

    @ParameterizedTest
    @CsvSource({"ucs, 418", "astar, 418", "idastar, 418", "champion, 418", "bfs, 450", "ids, 450", "bestfirst, 450"})
    void theCheapestRoadToBucharestIsNotTheOneWithFewestSteps(String planner, double cost) {
        assertThat(costOfPlan(planner, RoadMap.romania())).isEqualTo(cost);
    }

    /** The maps have one-way roads, free ones, and costs that only a double can tell apart. */
    @ParameterizedTest
    @ValueSource(strings = {"ucs", "astar", "idastar"})
    void plansAreAsCheapAsBellmanAndFordFindWithAnyLimitOnDepth(String planner) {
        SplittableRandom random = new SplittableRandom(1);
        for (int map = 0; map < 300; map++) {
            double base = map % 3 == 0 ? 1e9 : 0;
            double[][] roads = new double[TOWNS][TOWNS];
            for (double[] row : roads) {
                Arrays.setAll(row, to -> switch (random.nextInt(12)) {
                    case 0 -> 0;
                    case 1, 2, 3 -> base + random.nextInt(4000) / 64.0;
                    default -> RoadMap.NO_ROAD;
                });
            }
            // These estimates never overestimate, and are inconsistent, so towns must be searched again.
            double[] estimates = Arrays.stream(cheapest(roads, TOWNS))
                    .map(cost -> Math.min(cost, 1e10) * random.nextDouble())
                    .toArray();
            Game game = new RoadMap(
                    IntStream.range(0, TOWNS).mapToObj(town -> "t" + town).toList(), roads, estimates);
            if (game.start().seat() == 0) {
                int depth = 1 + random.nextInt(4);
                assertThat(costOfPlan(planner, game)).isEqualTo(cheapest(roads, TOWNS)[0]);
                assertThat(costOfPlan(planner + ":depth=" + depth, game)).isEqualTo(cheapest(roads, depth)[0]);
            }
        }
    }

    @Test
    void idaStarDoesNotSearchOnceForEveryCost() {
        SplittableRandom random = new SplittableRandom(2);
        int towns = 60;
        double[][] roads = new double[towns][towns];
        for (int from = 0; from < towns; from++) {
            int here = from;
            Arrays.setAll(
                    roads[from],
                    to -> to / 6 == here / 6 + 1 && to % 2 == 1 ? 1 + random.nextDouble() : RoadMap.NO_ROAD);
        }
        Game game = new RoadMap(
                IntStream.range(0, towns).mapToObj(town -> "t" + town).toList(), roads, new double[towns]);

        // The whole tree has 29,523 nodes, each at a cost of its own.
        assertThat(decide("idastar", game).nodes()).isLessThan(100_000);
        assertThat(costOfPlan("idastar", game)).isEqualTo(costOfPlan("ucs", game));
    }

    @Test
    void aReviewChargesEachMoveWhatItAddsToTheCheapestSolution() {
        Game game = RoadMap.romania();
        State state = game.start();
        List<PlayedMove> moves = new ArrayList<>();
        for (String town : List.of("Sibiu", "Fagaras", "Bucharest")) {
            moves.add(new PlayedMove(moves.size(), state.copy(), game.move(town)));
            state.play(game.move(town));
        }

        List<Judgement> judgements = Review.of(game, CATALOG, moves, Duration.ofMinutes(1));

        assertThat(judgements)
                .extracting(Judgement::verdict, Judgement::cost)
                .containsExactly(tuple(Verdict.OK, 0.0), tuple(Verdict.MISTAKE, 32.0), tuple(Verdict.OK, 0.0));
        assertThat(judgements.get(1).comment()).isEqualTo("Fagaras costs 32 more to solve than Rimnicu");
    }

    /** For each town, the least cost of reaching the last one in so many moves. */
    private static double[] cheapest(double[][] roads, int moves) {
        double[] rest = moves == 0 ? new double[0] : cheapest(roads, moves - 1);
        return IntStream.range(0, TOWNS)
                .mapToDouble(from -> from == TOWNS - 1
                        ? 0
                        : IntStream.range(0, rest.length)
                                .mapToDouble(to -> roads[from][to] + rest[to])
                                .min()
                                .orElse(RoadMap.NO_ROAD))
                .toArray();
    }

    private static Decision decide(String planner, Game game) {
        return CATALOG.agent(planner, game).create().decide(game.start(), Budget.unlimited());
    }

    private static double costOfPlan(String planner, Game game) {
        State state = game.start();
        double cost = 0;
        try {
            for (int move : decide(planner, game).line()) {
                cost += MoveCosts.of(state, move);
                state.play(move);
            }
        } catch (Resignation unsolvable) {
            return RoadMap.NO_ROAD;
        }
        assertThat(state.score(0)).isEqualTo(1);
        return cost;
    }
}
