package agon.formula;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;

/** The operators and functions of formulas. {@link StrictMath} gives the same bits on every machine. */
enum Operation {
    LESS("<", Binding.COMPARISON, 2, (a, b) -> a < b ? 1 : 0),
    AT_MOST("<=", Binding.COMPARISON, 2, (a, b) -> a <= b ? 1 : 0),
    MORE(">", Binding.COMPARISON, 2, (a, b) -> a > b ? 1 : 0),
    AT_LEAST(">=", Binding.COMPARISON, 2, (a, b) -> a >= b ? 1 : 0),
    EQUAL("==", Binding.COMPARISON, 2, (a, b) -> a == b ? 1 : 0),
    UNEQUAL("!=", Binding.COMPARISON, 2, (a, b) -> a != b ? 1 : 0),
    ADD("+", Binding.SUM, 2, (a, b) -> a + b),
    SUBTRACT("-", Binding.SUM, 2, (a, b) -> a - b),
    MULTIPLY("*", Binding.PRODUCT, 2, (a, b) -> a * b),
    DIVIDE("/", Binding.PRODUCT, 2, (a, b) -> a / b),
    NEGATE("-", Binding.SIGN, 1, (a, unused) -> -a),
    POWER("^", Binding.POWER, 2, (a, b) -> b == 2 ? a * a : StrictMath.pow(a, b)),
    MIN("min", Binding.ATOM, 2, Math::min),
    MAX("max", Binding.ATOM, 2, Math::max),
    ABS("abs", Binding.ATOM, 1, (a, unused) -> Math.abs(a)),
    SQRT("sqrt", Binding.ATOM, 1, (a, unused) -> StrictMath.sqrt(a)),
    LOG("log", Binding.ATOM, 1, (a, unused) -> StrictMath.log(a)),
    /** Its arithmetic is never used, since only one of its branches is computed. */
    IF("if", Binding.ATOM, 3, (a, b) -> Double.NaN);

    /** How tightly an operation holds its operands, loosest first. A function's brackets make it an atom. */
    enum Binding {
        COMPARISON,
        SUM,
        PRODUCT,
        SIGN,
        POWER,
        ATOM
    }

    final String symbol;
    final Binding binding;
    final int operands;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas above capture nothing.
    final DoubleBinaryOperator arithmetic;

    Operation(String symbol, Binding binding, int operands, DoubleBinaryOperator arithmetic) {
        this.symbol = symbol;
        this.binding = binding;
        this.operands = operands;
        this.arithmetic = arithmetic;
    }

    static Optional<Operation> find(String symbol, Binding binding) {
        return Arrays.stream(values())
                .filter(operation -> operation.binding == binding && operation.symbol.equals(symbol))
                .findFirst();
    }

    static List<String> functions() {
        return Arrays.stream(values())
                .filter(operation -> operation.binding == Binding.ATOM)
                .map(operation -> operation.symbol)
                .toList();
    }
}
