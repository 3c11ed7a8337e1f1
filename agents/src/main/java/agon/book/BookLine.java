package agon.book;

import agon.solve.Outcome;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One line of a book's file, such as {@code d4 c2 e6 win}.
 *
 * @param moves lead from the start to a position, and the last is the one to play there
 * @param outcome for the seat that plays it, or null unless it was proved
 */
public record BookLine(List<String> moves, @Nullable Outcome outcome) {

    /** The text must have no white space at either end. */
    static BookLine parse(String text) {
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).split("[ \t]+", -1));
        for (Outcome outcome : Outcome.values()) {
            if (words.size() > 1 && words.get(words.size() - 1).equals(outcome.word())) {
                return new BookLine(words.subList(0, words.size() - 1), outcome);
            }
        }
        return new BookLine(words, null);
    }

    String text() {
        return String.join(" ", moves) + (outcome == null ? "" : " " + outcome.word());
    }
}
