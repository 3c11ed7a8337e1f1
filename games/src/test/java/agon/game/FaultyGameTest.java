package agon.game;

import static org.assertj.core.api.Assertions.assertThat;

import agon.conformance.Conformance;
import agon.conformance.Conformance.Violation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plants one fault at a time in a sound game, and expects the conformance tests to name it. */
class FaultyGameTest {
    /** Stands in for one method of the game or of its states. */
    interface Replacement {
        Object answer(Object real, Object[] arguments);
    }

    record Bug(String requirement, String game, String method, Replacement replacement) {}

    /** A state that may be faulty, around a sound one. */
    interface Wrapper extends State {
        State unwrap();
    }

    static Stream<Bug> bugs() {
        Supplier<Evaluator> undefined = () -> (state, seat) -> Double.NaN;
        return Stream.of(
                new Bug("moves", "tictactoe", "moves", (real, given) -> ((State) real).moves((int[]) given[0], 0)),
                new Bug("notation", "tictactoe", "move", (real, given) -> State.NO_MOVE),
                new Bug("chance", "2048", "probability", (real, given) -> 1.0),
                new Bug("undo", "tictactoe", "undo", (real, given) -> null),
                new Bug("copy", "tictactoe", "copy", (real, given) -> real),
                new Bug("key", "tictactoe", "key", (real, given) -> 1L),
                new Bug("scores", "tictactoe", "score", (real, given) -> 1.0),
                new Bug("scores", "jugs", "score", (real, given) -> 1.0),
                new Bug("forfeits", "2048", "forfeitScore", (real, given) -> OptionalDouble.of(1e9)),
                new Bug("view", "tictactoe", "view", (real, given) -> Map.of("board", List.of(new int[3]))),
                new Bug("features", "tictactoe", "features", (real, given) -> Map.of("undefined", undefined)));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void theBrokenRequirementIsNamed(Bug bug) {
        assertThat(check(bug)).extracting(Violation::requirement).contains(bug.requirement());
    }

    @Test
    void theWrappingAloneBreaksNothing() {
        assertThat(check(new Bug("", "2048", "", (real, given) -> null))).isEmpty();
    }

    @Test
    void anExceptionIsReportedWithTheMovesThatLeadToIt() {
        Bug bug = new Bug("", "tictactoe", "score", (real, given) -> {
            if (((State) real).seat() == State.OVER) {
                throw new IllegalStateException("no winner");
            }
            return 0.0;
        });
        Violation violation = check(bug).stream()
                .filter(found -> found.requirement().equals("scores"))
                .findFirst()
                .orElseThrow();
        assertThat(violation.problem()).contains("no winner");
        assertThat(Moves.reach(Games.bundled().get("tictactoe"), null, violation.moves())
                        .seat())
                .isEqualTo(State.OVER);
    }

    private static List<Violation> check(Bug bug) {
        return Conformance.check(wrap(Game.class, Games.bundled().get(bug.game()), bug));
    }

    private static <T> T wrap(Class<T> type, Object real, Bug bug) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
                    if (method.getName().equals("unwrap")) {
                        return real;
                    }
                    if (method.getName().equals("features") && !bug.method().equals("features")) {
                        return Map.of();
                    }
                    Object[] arguments = Arrays.stream(given == null ? new Object[0] : given)
                            .map(argument -> argument instanceof Wrapper wrapper ? wrapper.unwrap() : argument)
                            .toArray();
                    try {
                        Object answer = method.getName().equals(bug.method())
                                ? bug.replacement().answer(real, arguments)
                                : method.invoke(real, arguments);
                        return answer instanceof State ? wrap(Wrapper.class, answer, bug) : answer;
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getCause();
                    }
                }));
    }
}
