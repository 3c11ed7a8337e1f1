package agon.live;

import agon.agent.Values;
import agon.match.Ply;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One seat's move with the chance moves that follow it, and the position that they lead to. The first step of a match
 * is its start. Whatever a player didn't say of its search is null.
 *
 * @param number of its first move, as {@code agon replay} counts them, with those of chance; 0 for the start
 * @param next who moves in that position, as {@link agon.game.State#seat} has it
 * @param seat who chose the move, or null if nobody did, as in an opening
 * @param verdict such as "win in 3", where the value stands for a proven result
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record MatchStep(
        int number,
        Map<String, Object> state,
        int next,
        List<String> moves,
        @Nullable Integer seat,
        @Nullable Double ms,
        @Nullable Integer depth,
        @Nullable Long nodes,
        @Nullable Double value,
        @Nullable String verdict) {
    static MatchStep of(int number, Map<String, Object> state, int next, List<String> moves, Ply ply) {
        if (ply.seat() == Ply.NOBODY) {
            return new MatchStep(number, state, next, moves, null, null, null, null, null, null);
        }
        boolean hasValue = Double.isFinite(ply.value());
        return new MatchStep(
                number,
                state,
                next,
                moves,
                ply.seat(),
                Math.round(ply.nanos() / 1e3) / 1e3,
                ply.depth() > 0 ? ply.depth() : null,
                ply.nodes() > 0 ? ply.nodes() : null,
                hasValue ? ply.value() : null,
                hasValue && Values.isDecided(ply.value()) ? Values.describe(ply.value()) : null);
    }
}
