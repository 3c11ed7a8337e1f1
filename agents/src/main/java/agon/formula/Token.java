package agon.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number, name or symbol, in lower case, with its place in the formula. The last token has no text. */
record Token(String text, int from, int to) {
    private static final Pattern FORM = Pattern.compile(
            "(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|[\\p{L}_][\\p{L}\\d_]*|[<>=!]=|\\*\\*|[^\\s\\p{Z}]");

    /** How Python, a spreadsheet or a typeset page writes the same thing. */
    private static final Map<String, String> SPELLINGS =
            Map.of("**", "^", "=", "==", "−", "-", "–", "-", "×", "*", "·", "*", "≤", "<=", "≥", ">=");

    static List<Token> split(String formula) {
        List<Token> tokens = new ArrayList<>();
        FORM.matcher(formula).results().forEach(found -> {
            String text = found.group().toLowerCase(Locale.ROOT);
            tokens.add(new Token(SPELLINGS.getOrDefault(text, text), found.start(), found.end()));
        });
        tokens.add(new Token("", formula.length(), formula.length()));
        return tokens;
    }

    boolean isEnd() {
        return text.isEmpty();
    }

    boolean isNumber() {
        return text.matches("\\.?\\d.*");
    }

    boolean isName() {
        return text.matches("[\\p{L}_].*");
    }

    Mistake.Found mistake(String message) {
        return mistake(message, null);
    }

    Mistake.Found mistake(String message, @Nullable String suggestion) {
        return new Mistake.Found(new Mistake(from, to, message, suggestion));
    }
}
