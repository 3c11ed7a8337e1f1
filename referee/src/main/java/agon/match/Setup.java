package agon.match;

import agon.game.Game;
import agon.game.Hashes;
import agon.game.Moves;
import agon.game.State;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is settled before a match begins.
 *
 * @param id the number that bots see, and that the match is stored under
 * @param position where the match starts, or null for the game's own start
 * @param opening legal moves that are played from there before anyone is asked
 * @param seed from which each seat's player gets its own
 * @param chanceSeed empty where a player could exploit knowing it; chance then comes from a secure generator
 */
public record Setup(
        long id,
        Game game,
        @Nullable String position,
        List<Integer> opening,
        long seed,
        OptionalLong chanceSeed,
        List<Entrant> seats) {

    /** A fresh source of this match's chance moves. */
    public RandomGenerator chance() {
        return chanceSeed.isPresent() ? new SplittableRandom(chanceSeed.getAsLong()) : Secure.RANDOM;
    }

    /**
     * The seed of one seat's own random choices. {@link Hashes#combine} can be inverted, which would lead a bot to the
     * tournament's seed and so to chance. A bot therefore gets 31 bits of a SHA-256, which fit an integer in any language.
     */
    public long seedOf(int seat) {
        long own = Hashes.combine(seed, seat);
        if (seats.get(seat).kind() == Entrant.Kind.AGENT) {
            return own;
        }
        byte[] digest = Sha256.OF_THREAD
                .get()
                .digest(ByteBuffer.allocate(Long.BYTES).putLong(own).array());
        return Integer.toUnsignedLong(ByteBuffer.wrap(digest).getInt()) >>> 1;
    }

    /** The key of the position in which the players take over. It is empty where chance sets each match apart. */
    public OptionalLong startKey() {
        State state = Moves.reach(game, position, List.of());
        opening.forEach(state::play);
        boolean isLeftToChance =
                position == null && opening.isEmpty() && game.traits().chance();
        return isLeftToChance ? OptionalLong.empty() : OptionalLong.of(startKey(game, state));
    }

    /** A key that is equal for matches that begin alike, even in a mirror, so that moves from one fit the other. */
    public static long startKey(Game game, State start) {
        return Hashes.combine(game.spec().hashCode(), game.canonicalKey(start));
    }

    /** Finding the algorithm takes longer than a hash does, so each thread keeps one. */
    private static final class Sha256 {
        static final ThreadLocal<MessageDigest> OF_THREAD = ThreadLocal.withInitial(() -> {
            try {
                return MessageDigest.getInstance("SHA-256");
            } catch (NoSuchAlgorithmException impossible) {
                throw new AssertionError(impossible);
            }
        });
    }

    /** A class of its own, because finding the generator is slow and most runs don't need it. */
    private static final class Secure {
        static final SecureRandom RANDOM = new SecureRandom();
    }
}
