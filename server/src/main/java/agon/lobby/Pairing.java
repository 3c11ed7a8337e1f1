package agon.lobby;

/** Finds the opponents that a seek asks for. Two seeks ask for the same thing if their pairings are equal. */
public interface Pairing {
    /** Hears of a seek when it is made, on the lobby's thread, and may throw {@link Refused}. */
    default void join(OpenSeek seek) {}

    /** Starts one match for an open seek if that can be done now, on the lobby's thread, and says whether it did. */
    boolean start(OpenSeek seek);
}
