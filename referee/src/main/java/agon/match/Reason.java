package agon.match;

import java.util.Locale;

/** Why a match ended, or why a seat forfeited it. */
public enum Reason {
    RULES,
    TIMEOUT,
    ILLEGAL,
    CRASH,
    DISCONNECT,
    RESIGN;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** The reverse of {@link #toString}. */
    public static Reason of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** As the protocol, exports and the store spell it. */
    @Override
    public String toString() {
        return word;
    }
}
