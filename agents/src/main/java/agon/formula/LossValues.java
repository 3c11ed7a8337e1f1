package agon.formula;

import java.util.function.ToDoubleFunction;

/**
 * Works out the {@link agon.game.Evaluator#lossValue} of a formula, so that scaling or shifting a heuristic doesn't
 * change how it plays. Only a sum of constants and of heuristics with positive weights keeps a loss below every live
 * position, so no other formula has one.
 */
final class LossValues {
    private static final double NONE = Double.NEGATIVE_INFINITY;

    private LossValues() {}

    static double of(Term term, ToDoubleFunction<String> features) {
        if (!(term instanceof Term.Applied applied) || applied.operands().size() != 2) {
            return term instanceof Term.Feature feature ? features.applyAsDouble(feature.name()) : NONE;
        }
        double left = of(applied.operands().get(0), features);
        double right = of(applied.operands().get(1), features);
        double first = constant(applied.operands().get(0));
        double second = constant(applied.operands().get(1));
        return switch (applied.operation()) {
            case ADD -> !Double.isNaN(first) ? first + right : !Double.isNaN(second) ? left + second : left + right;
            case SUBTRACT -> !Double.isNaN(second) ? left - second : NONE;
            case MULTIPLY -> first > 0 ? first * right : second > 0 ? left * second : NONE;
            case DIVIDE -> second > 0 ? left / second : NONE;
            default -> NONE;
        };
    }

    /** The value of a number, or of a term whose weight is 0. It is NaN for any other term. */
    private static double constant(Term term) {
        if (term instanceof Term.Applied applied && applied.operation() == Operation.MULTIPLY) {
            return applied.operands().stream().anyMatch(factor -> constant(factor) == 0) ? 0 : Double.NaN;
        }
        return term instanceof Term.Constant number ? number.value() : Double.NaN;
    }
}
