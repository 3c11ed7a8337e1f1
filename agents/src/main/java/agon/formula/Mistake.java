package agon.formula;

import agon.spec.BadInput;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a formula, and where.
 *
 * @param from the index of the first character at fault
 * @param to the index after the last, which equals {@code from} where something is missing at the end
 * @param suggestion a name to put in place of those characters
 */
public record Mistake(
        int from, int to, String message, @Nullable String suggestion) {
    private static final int CONTEXT = 50;

    /** The mistake as one line for a terminal. */
    String describe(String text, Collection<String> features) {
        String shown = from > CONTEXT ? "..." + text.substring(from - CONTEXT) : text;
        String line = message + " at column " + (from + 1) + " of " + BadInput.quote(shown) + ".";
        return line
                + (suggestion == null ? "" : " Did you mean '" + suggestion + "'?")
                + (message.startsWith("unknown") ? " A formula can use: " + String.join(", ", features) + "." : "");
    }

    /** Carries a mistake out of the parser's recursion. */
    static final class Found extends Exception {
        private static final long serialVersionUID = 1;

        private final transient Mistake mistake;

        Found(Mistake mistake) {
            super(mistake.message());
            this.mistake = mistake;
        }

        Mistake mistake() {
            return mistake;
        }
    }
}
