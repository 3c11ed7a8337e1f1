package agon.live;

import agon.game.Scoring;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match as the public sees it, with some of its steps.
 *
 * @param tournament 0 for a match that is not rated
 * @param versions of each seat's submission, or 0; it may be empty if no seat has one
 * @param scores null while it is being played
 * @param cost of its moves so far, in a puzzle whose moves have costs
 * @param plies how many moves it has had, chance moves included
 * @param count how many steps it has had
 * @param from the number of the first of {@code steps}
 * @param withheld whether it has no steps because they could still help a bot
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record MatchExcerpt(
        long id,
        long tournament,
        String game,
        @Nullable String position,
        Scoring scoring,
        List<String> players,
        List<Integer> versions,
        @Nullable List<Double> scores,
        @Nullable Double cost,
        List<Forfeit> faults,
        int plies,
        int count,
        int from,
        List<MatchStep> steps,
        boolean withheld) {
    /** A fault without its stderr, at the step whose position the seat failed to move from. */
    public record Forfeit(int seat, String reason, String detail, int step) {}
}
