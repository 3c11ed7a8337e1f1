package agon.report;

import agon.sprt.Sprt;
import agon.standings.Crosstable;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is shown of a tournament. Its JSON is a public interface, and what the pages draw.
 *
 * @param seed null for the public, who could foresee chance with it
 * @param adversaries the second seat's leaderboard, where roles are ranked apart
 * @param warnings what to know before reading the leaderboard
 * @param remarks what the leaderboard does and doesn't show, in plain words
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Report(
        long id,
        String name,
        String game,
        String schedule,
        String status,
        long matches,
        long planned,
        @Nullable Long seed,
        List<Standing> standings,
        @Nullable List<Standing> adversaries,
        Sprt.@Nullable Summary sprt,
        @Nullable TuningResult tuning,
        @Nullable Crosstable crosstable,
        @Nullable Double firstSeatElo,
        long repeats,
        List<Forfeit> forfeits,
        List<String> warnings,
        List<String> remarks) {

    /** What a tuning is run for, so it stands at the top of the JSON. */
    @JsonProperty
    public @Nullable String spec() {
        return tuning == null ? null : tuning.spec();
    }

    /** How often a player forfeited for one reason, with the latest such match as the example. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Forfeit(String name, String reason, int count, long match, String detail, String stderr) {}
}
