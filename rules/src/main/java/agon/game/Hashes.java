package agon.game;

/** Bit mixing, for position keys and for deriving one seed from another. */
public final class Hashes {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Hashes() {}

    /** SplitMix64's finaliser: one to one, and every input bit affects every output bit. */
    public static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** A hash of two values, in which their order matters. */
    public static long combine(long first, long second) {
        return mix(mix(first + GOLDEN_RATIO) + second);
    }
}
