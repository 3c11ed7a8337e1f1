package agon.isolation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Eliminating;
import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.isolation.SlowIsolation.Square;
import agon.spec.BadInput;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class IsolationTest {
    private static final Games GAMES = Games.bundled();
    private static final String VARIANTS = "agon.isolation.IsolationSpecimens#VARIANTS";

    @ParameterizedTest
    @FieldSource(VARIANTS)
    void theMovesFromEverySquareAgreeWithTheSlowRules(String spec) {
        Game game = GAMES.get(spec);
        for (int square : Moves.legal(game, game.start())) {
            IsolationState state = (IsolationState) game.start();
            SlowIsolation slow = new SlowIsolation(game);
            state.play(square);
            slow.play(game.name(square));
            assertThat(state.mobility(0)).isEqualTo(slow.destinations(0).size());
        }
    }

    @ParameterizedTest
    @FieldSource(VARIANTS)
    void countingFeaturesAgreeWithTheSlowRules(String spec) {
        Game game = GAMES.get(spec);
        State state = game.start();
        SlowIsolation slow = new SlowIsolation(game);
        SplittableRandom random = new SplittableRandom(1);
        for (int ply = 0; state.seat() != State.OVER; ply++) {
            if (state.seat() != State.CHANCE) {
                assertCountsAgree(game, state, slow);
            }
            assertThat(feature(game, "ply", state)).isEqualTo(ply);
            int move = Moves.random(state, new int[game.traits().moveCodes()], random);
            state.play(move);
            slow.play(game.name(move));
        }
    }

    @ParameterizedTest
    @CsvSource({"own_row, 1", "own_col, 0", "opp_row, 2", "opp_col, 1", "distance, 2", "opp_moves, 5", "blanks, 6"})
    void featuresDescribeThePieces(String name, double value) {
        Game game = GAMES.get("isolation:size=3x3");

        assertThat(feature(game, name, game.parse("..#/0../.1."))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size=3x3            | .../.../...   | ''",
                "size=3x3            | .../0../...   | a2",
                "size=3x3            | ..#/0../.1.   | c1 b3 b1",
                "size=3x2,blocked=c2 | 0../.1#       | a1 b2",
                "size=3x1            | #0#           | a1 c1 b1",
                "size=4x1,players=3  | #12.:1        | a1 b1 c1"
            })
    void aPositionIsReadAsTheMatchThatLeadsToIt(String options, String position, String moves) {
        Game game = GAMES.get("isolation:" + options);
        List<String> names = moves.isEmpty() ? List.of() : List.of(moves.split(" ", -1));

        assertThat(game.parse(position).seat())
                .isEqualTo(Moves.reach(game, null, names).seat());
    }

    @Test
    void theViewHasNoPieceForASeatThatIsOutOrUnplaced() {
        Game game = GAMES.get("isolation:size=4x1,players=3");

        assertThat(game.view(Moves.reach(game, null, List.of("a1"))))
                .containsEntry("positions", Arrays.asList("a1", null, null));
        assertThat(game.view(Moves.reach(game, null, List.of("a1", "c1", "b1"))))
                .isEqualTo(Map.of("board", List.of("#21."), "positions", Arrays.asList(null, "c1", "b1")));
    }

    @Test
    void anEliminatedSeatRanksLastAndTheRestPlayOn() {
        Game game = GAMES.get("isolation:players=3,slip=0.1");
        State state = Moves.reach(game, null, List.of("a1", "d4", "g6", "a3"));

        ((Eliminating) state).eliminate(0);
        assertThat(state.seat()).isEqualTo(1);
        ((Eliminating) state).eliminate(2);

        assertThat(state.seat()).isEqualTo(State.OVER);
        assertThat(IntStream.range(0, 3).mapToDouble(state::score)).containsExactly(0.0, 2 / 3.0, 1 / 3.0);
    }

    @ParameterizedTest
    @CsvSource({"size=7x7, 315", "size=5x5, 85", "size=11x9, 2471"})
    void openingsThatMirrorEachOtherShareACanonicalKey(String size, int distinct) {
        Game game = GAMES.get("isolation:" + size);
        Set<Long> keys = new HashSet<>();
        for (int first : Moves.legal(game, game.start())) {
            State state = game.start();
            state.play(first);
            for (int second : Moves.legal(game, state)) {
                state.play(second);
                keys.add(game.canonicalKey(state));
                state.undo();
            }
        }
        assertThat(keys).hasSize(distinct);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size=12x11             | ''            | has 132 squares",
                "size=30x2              | ''            | too wide",
                "size=7                 | ''            | WIDTHxHEIGHT",
                "blocked=h9             | ''            | is not a square from a1 to g7",
                "piece=knight,slip=0.1  | ''            | only a queen",
                "size=3x3               | 0../.0./1..   | seat 0 is on both a1 and b2",
                "size=3x3               | 0../.2./1..   | b2 is '2'",
                "size=3x3               | #../.0./...   | unclear who moves",
                "size=3x3,players=3     | #.1/.0./##.   | unclear who moves",
                "size=3x3               | .../.1./...:0 | seat 0 has no piece",
                "size=3x3,blocked=a1    | .../.0./...   | a1 is blocked in this game"
            })
    void aMistakeIsNamed(String options, String position, String message) {
        assertThatThrownBy(() -> GAMES.get("isolation:" + options).parse(position))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void oneGameHasOneSpec() {
        assertThat(GAMES.get("Isolation: slip=0, blocked=C2 + a1, SIZE=3X2").spec())
                .hasToString("isolation:size=3x2,piece=queen,players=2,blocked=a1+c2");
    }

    @Test
    void roomCountsOpenSquaresAndWhatOneSlideWouldWin() {
        Game game = GAMES.get("isolation:size=6x3");
        State walledOff = game.parse("0..#.1/...#../...#.#");

        // Left of the wall: 5 squares with four neighbours or more, and 3 with three. Right: 2 with three, of 4 in all.
        assertThat(feature(game, "room_lead", walledOff)).isEqualTo((2 * 5 + 3) - 2 + 1.5 * (8 - 4));
    }

    @Test
    void aPieceThatMaySlipIsJudgedOnItsTarget() {
        Game game = GAMES.get("isolation:size=4x4,slip=0.1");

        assertThat(feature(game, "own_row", Moves.reach(game, null, List.of("a1", "d4", "a3"))))
                .isEqualTo(2);
    }

    private static void assertCountsAgree(Game game, State state, SlowIsolation slow) {
        List<Square> near = slow.destinations(0);
        double twoSteps = (double)
                distances(slow, 0).values().stream().filter(moves -> moves <= 2).count();
        assertThat(feature(game, "own_moves", state)).isEqualTo(near.size());
        assertThat(feature(game, "own_moves2", state)).isEqualTo(twoSteps);
        assertThat(feature(game, "own_territory", state)).isEqualTo(territory(game, slow));
        Set<Square> region = distances(slow, 0).keySet();
        boolean alone = IntStream.range(1, game.seats())
                .allMatch(seat ->
                        Collections.disjoint(region, distances(slow, seat).keySet()));
        if (state.seat() != State.OVER && !region.isEmpty()) {
            assertThat(feature(game, "partitioned", state)).isEqualTo(alone ? 1 : 0);
        }
    }

    private static double feature(Game game, String name, State state) {
        return game.features().get(name).get().value(state, 0);
    }

    private static double territory(Game game, SlowIsolation slow) {
        List<Map<Square, Integer>> distances = IntStream.range(0, game.seats())
                .mapToObj(seat -> distances(slow, seat))
                .toList();
        return (double) distances.get(0).entrySet().stream()
                .filter(own -> distances.stream()
                        .skip(1)
                        .allMatch(other -> other.getOrDefault(own.getKey(), Integer.MAX_VALUE) > own.getValue()))
                .count();
    }

    private static Map<Square, Integer> distances(SlowIsolation slow, int seat) {
        Map<Square, Integer> distances = new HashMap<>();
        List<Square> ring = slow.destinations(seat);
        for (int distance = 1; !ring.isEmpty(); distance++) {
            for (Square square : ring) {
                distances.put(square, distance);
            }
            ring = ring.stream()
                    .flatMap(square -> slow.destinations(square).stream())
                    .distinct()
                    .filter(square -> !distances.containsKey(square))
                    .toList();
        }
        return distances;
    }
}
