package agon.spec;

import java.util.function.Supplier;

/** A mistake in what a user typed, saved or sent. The message alone must be enough to put it right. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 80;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }

    /** Runs a step of reading, and puts {@code place} in front of any mistake that it finds. */
    public static <T> T at(String place, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInput mistake) {
            throw new BadInput(place + ": " + mistake.getMessage(), mistake);
        }
    }

    /** A user's text, fit for a message: quoted, short, and without codes that a terminal would obey. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("[\\p{Cc}\\p{Cf}]", "?") + "'";
    }
}
