package agon.store;

import java.util.Locale;

/** Why an entrant plays no more. Its finished matches still count. */
public enum Departure {
    WITHDRAWN,
    ABSENT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
