package agon.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.conformance.Conformance;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the published conformance tests on every bundled game, and compares its rules with slow, obvious ones. */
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
    void theGameConforms(Variant variant) {
        assertThat(Conformance.check(variant.game())).isEmpty();
    }

    @Test
    void everyVariantThatAGameOffersConforms() {
        assertThat(GAMES.types().all().stream().flatMap(type -> type.variants().stream()))
                .isNotEmpty()
                .allSatisfy(
                        spec -> assertThat(Conformance.check(GAMES.get(spec))).isEmpty());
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

    private static List<String> legalNames(Game game, State state) {
        return Moves.names(game, Moves.legal(game, state));
    }
}
