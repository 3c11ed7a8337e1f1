package agon.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Evaluator;
import agon.game.State;
import agon.spec.BadInput;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    /** Each is worth its place in this list, from 1. */
    private static final List<String> FEATURES = List.of("one", "two", "three");

    private static final State UNREAD = (State) Proxy.newProxyInstance(
            State.class.getClassLoader(), new Class<?>[] {State.class}, (proxy, method, arguments) -> 0);

    private final List<String> measured = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            one + two*three | 7
            (one + two)*three | 9
            one - two - three | -4
            12/two/three | 2
            two^three^two | 512
            -two^2 | -4
            two^-1 | 0.5
            two ** 3 − 1 | 7
            ONE - -1.5e1*Two | 31
            one < two | 1
            one + one != two | 0
            (two >= 2) + (two <= 1) + (two > 1) + (two == 2) | 3
            min(three, two, 5) + max(one, -4) | 3
            abs(one - three) + sqrt(9) + log(one) | 5
            if(one > two, 10, 20) + if(two, 1, 2) | 21
            one/0 | Infinity
            """)
    void followsTheRulesOfArithmetic(String text, double value) {
        assertThat(evaluator(text).value(UNREAD, 0)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            one + thre | unknown feature 'thre' at column 7 of 'one + thre'. Did you mean 'three'?
            sqr(two) | Did you mean 'sqrt'?
            one + | expected a number, a feature or '(' but found the end at column 6
            2 one | expected an operator such as * but found 'one' at column 3
            min(one, 2, depth=3 | '(' is never closed at column 4
            (one two) | expected ')' but found 'two'
            one) | ')' closes nothing at column 4
            abs(one, two) | abs takes 1 value, not 2
            min(one) | min takes 2 or more values, not 1
            max | expected '(' after max
            one(2) | one is a feature
            one < two < three | can't be chained
            1e999 | too large
            {1:0..2}*one | agon tune
            System.exit(0) | unknown feature 'system'
            """)
    void namesAMistakeAndItsPlace(String text, String message) {
        assertThatThrownBy(() -> Formula.parse(text, FEATURES))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void tellsAnEditorWhatToMarkAndWhatToOffer() {
        assertThat(Formula.check("1 + tow*2", FEATURES)).contains(new Mistake(4, 7, "unknown feature 'tow'", "two"));
        assertThat(Formula.check("1 + two*2", FEATURES)).isEmpty();
    }

    @Test
    void refusesWhatPassesALimitAndRunsWhatReachesOne() {
        for (String text : List.of(
                "(".repeat(1000) + ")".repeat(1000), "-".repeat(1000), "1+".repeat(300) + "1", " ".repeat(5000))) {
            assertThatThrownBy(() -> Formula.parse(text, FEATURES)).hasMessageContaining("passes the limit");
        }
        assertThat(evaluator("one+".repeat(249) + "one").value(UNREAD, 0)).isEqualTo(250);
    }

    @Test
    void measuresEachFeatureAtMostOnceAndSkipsTheBranchNotTaken() {
        assertThat(evaluator("if(two > 1, two*two, three)").value(UNREAD, 0)).isEqualTo(4);
        assertThat(measured).containsExactly("two");
    }

    @Test
    void formulasThatDifferOnlyInWeightsShareTheirCode() {
        Evaluator first = evaluator("one - 2*two");
        Evaluator second = evaluator("one - -0.5*two");
        assertThat(second).hasSameClassAs(first);
        assertThat(List.of(first.value(UNREAD, 0), second.value(UNREAD, 0))).containsExactly(-3.0, 2.0);
    }

    @Property(tries = 300, seed = "1")
    void printedTextParsesBackToTheSameTree(@ForAll("terms") Term term) throws Mistake.Found {
        assertThat(new Parser(term.text(), FEATURES).formula()).isEqualTo(term);
    }

    @Property(tries = 500, seed = "2")
    void anyTextIsAFormulaOrHasAMistakeInsideIt(@ForAll("scribbles") String text) {
        Formula.check(text, FEATURES)
                .ifPresentOrElse(
                        mistake -> assertThat(mistake.to()).isBetween(mistake.from(), text.length()),
                        () -> assertThat(Formula.parse(text, FEATURES).toString())
                                .isNotEmpty());
    }

    @Provide
    Arbitrary<String> scribbles() {
        return Arbitraries.of("one", "if", "min", "(", ")", ",", "-", "^", "<", "=", ".", "1", "e", " ", "😀", "\n")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<Term> terms() {
        return Arbitraries.recursive(
                () -> Arbitraries.<Term>of(new Term.Feature("one"), new Term.Constant(-2.5), new Term.Constant(1e-20)),
                inner -> Combinators.combine(
                                Arbitraries.of(Operation.class), inner.list().ofSize(3))
                        .filter((operation, operands) ->
                                operation != Operation.NEGATE || !(operands.get(0) instanceof Term.Constant))
                        .as((operation, operands) ->
                                new Term.Applied(operation, operands.subList(0, operation.operands))),
                0,
                3);
    }

    private Evaluator evaluator(String text) {
        return Formula.parse(text, FEATURES)
                .compile(name -> () -> (state, seat) -> {
                    measured.add(name);
                    return FEATURES.indexOf(name) + 1;
                })
                .get();
    }
}
