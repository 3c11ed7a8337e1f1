package agon.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the referee and the searches take for granted, checked on random matches of every registered game. */
class ConformanceTest {
    private static final Games GAMES = Games.bundled();
    private static final int MATCHES = 6;
    private static final int LONGEST = 300;

    record Variant(Game game, Specimens specimens) {
        @Override
        public String toString() {
            return game.spec().toString();
        }
    }

    /** A random match, and a state that can be moved along it. */
    record Line(@Nullable String position, List<Integer> moves, State state) {}

    static Stream<Variant> variants() {
        return ServiceLoader.load(Specimens.class).stream()
                .map(ServiceLoader.Provider::get)
                .flatMap(specimens ->
                        specimens.variants().stream().map(spec -> new Variant(GAMES.get(spec), specimens)));
    }

    @Test
    void everyRegisteredGameHasSpecimens() {
        assertThat(variants().map(variant -> variant.game().spec().name()))
                .containsAll(GAMES.types().names());
    }

    @ParameterizedTest
    @MethodSource("variants")
    void theFastRulesAgreeWithTheSlowOnes(Variant variant) {
        Game game = variant.game();
        for (Line line : lines(game)) {
            SlowRules slow = variant.specimens().start(game, line.position());
            assertAgree(game, line.state(), slow);
            for (int move : line.moves()) {
                line.state().play(move);
                slow.play(game.name(move));
                assertAgree(game, line.state(), slow);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("variants")
    void undoRestoresEverythingAllTheWayBack(Variant variant) {
        Game game = variant.game();
        for (Line line : lines(game)) {
            Deque<List<Object>> before = new ArrayDeque<>();
            for (int move : line.moves()) {
                before.push(snapshot(game, line.state()));
                line.state().play(move);
            }
            while (!before.isEmpty()) {
                line.state().undo();
                assertThat(snapshot(game, line.state())).isEqualTo(before.pop());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("variants")
    void aCopyIsEqualAndGoesItsOwnWay(Variant variant) {
        Game game = variant.game();
        forEachState(game, state -> {
            List<Object> original = snapshot(game, state);
            State copy = state.copy();
            assertThat(snapshot(game, copy)).isEqualTo(original);
            Arrays.stream(Moves.legal(game, copy)).limit(1).forEach(copy::play);
            assertThat(snapshot(game, state)).isEqualTo(original);
        });
    }

    @ParameterizedTest
    @MethodSource("variants")
    void notationRoundTripsInAnyLetterCase(Variant variant) {
        Game game = variant.game();
        assertThat(GAMES.get(game.spec().toString()).spec()).isEqualTo(game.spec());
        assertThat(game.move("no such move")).isEqualTo(State.NO_MOVE);
        forEachState(game, state -> {
            int[] legal = Moves.legal(game, state);
            int[] read = Arrays.stream(legal)
                    .map(move -> game.move(game.name(move).toUpperCase(Locale.ROOT)))
                    .filter(move -> move >= 0 && move < game.traits().moveCodes())
                    .toArray();
            assertThat(read).isEqualTo(legal);
        });
    }

    @ParameterizedTest
    @MethodSource("variants")
    void chanceSumsToOneAndSoDoShares(Variant variant) {
        Game game = variant.game();
        forEachState(game, state -> {
            int[] legal = Moves.legal(game, state);
            assertThat(legal.length == 0).isEqualTo(state.seat() == State.OVER);
            if (state.seat() == State.CHANCE) {
                assertThat(game.traits().chance()).isTrue();
                assertThat(Arrays.stream(legal).mapToDouble(state::probability).sum())
                        .isCloseTo(1, within(1e-9));
            } else if (state.seat() == State.OVER && game.traits().scoring() == Scoring.SHARES) {
                assertThat(Arrays.stream(scores(game, state)).sum()).isCloseTo(1, within(1e-9));
            }
        });
    }

    @ParameterizedTest
    @MethodSource("variants")
    void positionsWithOneKeyLookAlikeAndHaveTheSameMoves(Variant variant) {
        Game game = variant.game();
        Map<Long, List<Object>> seen = new HashMap<>();
        forEachState(game, state -> {
            List<Object> looks = List.of(game.view(state).get("board"), state.seat(), legalNames(game, state));
            assertThat(seen.computeIfAbsent(state.key(), key -> looks)).isEqualTo(looks);
        });
    }

    @ParameterizedTest
    @MethodSource("variants")
    void featuresAreFiniteAndLeaveTheStateAlone(Variant variant) {
        Game game = variant.game();
        List<Evaluator> features =
                game.features().values().stream().map(Supplier::get).toList();
        forEachState(game, state -> {
            long key = state.key();
            for (int seat = 0; seat < game.seats(); seat++) {
                for (Evaluator feature : features) {
                    assertThat(feature.value(state, seat)).isFinite();
                }
            }
            assertThat(state.key()).isEqualTo(key);
        });
    }

    @ParameterizedTest
    @MethodSource("variants")
    void aMatchOfThreeOrMoreSeatsCanGoOnWithoutOne(Variant variant) {
        Game game = variant.game();
        assertThat(game.seats() < 3 || game.start() instanceof Eliminating).isTrue();
    }

    private static void assertAgree(Game game, State state, SlowRules slow) {
        assertThat(game.view(state).get("board")).isEqualTo(slow.board());
        assertThat(state.seat()).isEqualTo(slow.seat());
        assertThat(legalNames(game, state)).isEqualTo(slow.legal());
        for (int seat = 0; seat < game.seats(); seat++) {
            assertThat(state.score(seat)).isCloseTo(slow.score(seat), within(1e-12));
        }
        if (state.seat() == State.CHANCE) {
            for (int move : Moves.legal(game, state)) {
                assertThat(state.probability(move)).isCloseTo(slow.probability(game.name(move)), within(1e-12));
            }
        }
    }

    private static List<Line> lines(Game game) {
        SplittableRandom random = new SplittableRandom(game.spec().toString().hashCode());
        int[] scratch = new int[game.traits().moveCodes()];
        List<Line> lines = new ArrayList<>();
        while (lines.size() < MATCHES) {
            String position = game.drawPosition(random).orElse(null);
            State state = Moves.reach(game, position, List.of());
            List<Integer> moves = new ArrayList<>();
            while (state.seat() != State.OVER && moves.size() < LONGEST) {
                moves.add(Moves.random(state, scratch, random));
                state.play(moves.get(moves.size() - 1));
            }
            lines.add(new Line(position, moves, Moves.reach(game, position, List.of())));
        }
        return lines;
    }

    private static void forEachState(Game game, Consumer<State> check) {
        for (Line line : lines(game)) {
            check.accept(line.state());
            for (int move : line.moves()) {
                line.state().play(move);
                check.accept(line.state());
            }
        }
    }

    private static List<Object> snapshot(Game game, State state) {
        String scores = Arrays.toString(scores(game, state));
        return List.of(game.view(state), state.seat(), state.key(), legalNames(game, state), scores);
    }

    private static List<String> legalNames(Game game, State state) {
        return Moves.names(game, Moves.legal(game, state));
    }

    private static double[] scores(Game game, State state) {
        return IntStream.range(0, game.seats()).mapToDouble(state::score).toArray();
    }
}
