package agon.store;

import java.util.Locale;

/** Why an entrant plays no more. Its finished matches still count. */
public enum Departure {
    WITHDRAWN,
    ABSENT,

    /** It could not be built or started. */
    BROKEN,

    /** A later version of the same submission has taken its place on a ladder. */
    REPLACED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
