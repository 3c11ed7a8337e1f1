package agon.job;

/**
 * A worker's request for a piece of a submission's zip. The answer is those bytes, and a short piece is the last.
 *
 * @param worker names the queue for the answer
 */
public record PieceRequest(String worker, String fingerprint, long offset) {
    /** Artemis sends a message of more than 100 KB in another way, which needs a disk. */
    public static final int BYTES = 64 << 10;
}
