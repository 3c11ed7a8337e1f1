package agon.game;

/**
 * Keys that can't collide, for proofs. Two positions get the same key only if they have the same result for the seat
 * to move, so a key may leave out whatever no longer matters. An instance belongs to one thread.
 */
public interface ExactKeys {
    /** The high bits of a key's last word that are always zero, so that a table can keep its own facts there. */
    int SPARE_BITS = 3;

    /** How long each key is. */
    int words();

    /** Writes the key of a position in which a seat is to move. */
    void write(State state, long[] key);

    /** Whether a key's position is so near the end that a proof is quicker than a look-up in main memory. */
    default boolean isNearEnd(long[] key) {
        return false;
    }
}
