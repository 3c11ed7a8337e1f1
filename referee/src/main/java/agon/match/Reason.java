package agon.match;

import java.util.Locale;

/** Why a match ended, or why a seat forfeited it. */
public enum Reason {
    RULES,
    TIMEOUT,
    ILLEGAL,
    CRASH,
    DISCONNECT,
    RESIGN,
    MEMORY;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** Reads the word that {@link #toString} gives. */
    public static Reason of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** Gives the reason as the protocol, exports and the store spell it. */
    @Override
    public String toString() {
        return word;
    }
}
