package agon.lobby;

/** Finds the opponents that a seek asks for. Two seeks ask for the same thing if their pairings are equal. */
public interface Pairing {
    /** Starts one match for an open wish if that can be done now, on the lobby's thread, and says whether it did. */
    boolean start(Wish wish);
}
