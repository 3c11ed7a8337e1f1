package agon.match;

import agon.game.Game;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is settled before a match begins.
 *
 * @param id the number that bots see, and that the match is stored under
 * @param position where the match starts, or null for the game's own start
 * @param opening legal moves that are played from there before anyone is asked
 * @param seed from which each seat's agent gets its own
 * @param chanceSeed empty where a player could exploit knowing it; chance then comes from a secure generator
 */
public record Setup(
        long id,
        Game game,
        @Nullable String position,
        List<Integer> opening,
        long seed,
        OptionalLong chanceSeed,
        List<Entrant> seats) {}
