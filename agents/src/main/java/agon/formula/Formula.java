package agon.formula;

import agon.game.Evaluator;
import agon.spec.BadInput;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Arithmetic over a game's features. It is immutable, and prints in one spelling however it was typed. */
public final class Formula {
    private final Term root;

    private Formula(Term root) {
        this.root = root;
    }

    /** Reads a formula in which only these features exist, or throws {@link BadInput}. */
    public static Formula parse(String text, Collection<String> features) {
        try {
            return new Formula(new Parser(text, features).formula());
        } catch (Mistake.Found found) {
            throw new BadInput(found.mistake().describe(text, features), found);
        }
    }

    /** The first mistake in a formula, for an editor to mark. */
    public static Optional<Mistake> check(String text, Collection<String> features) {
        try {
            new Parser(text, features).formula();
            return Optional.empty();
        } catch (Mistake.Found found) {
            return Optional.of(found.mistake());
        }
    }

    /**
     * Makes evaluators that compute only the features named. Their values may be infinite or NaN.
     *
     * @param features gives the source of a feature, whose evaluators must all be of one class
     */
    public Supplier<Evaluator> compile(Function<String, Supplier<Evaluator>> features) {
        return new FormulaCompiler(root, features);
    }

    public boolean mentions(String feature) {
        return root.features().contains(feature);
    }

    @Override
    public String toString() {
        return root.text();
    }
}
