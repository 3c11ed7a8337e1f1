package agon.review;

import java.util.Locale;

/** How a move compares with the best one. */
public enum Verdict {
    OK,
    MISTAKE,
    BLUNDER;

    /** The word that output uses. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
