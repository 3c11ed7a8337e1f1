package agon.standings;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;

/**
 * One line of a leaderboard.
 *
 * @param beatsNext the likelihood that this player really is better than the one below it
 * @param lead over the one below it, in Elo or in points on the same seeds; {@code leadError} makes it a 95% interval
 * @param settled whether that lead is proved, in a way that stays valid however often one looks
 * @param provisional on a ladder, whether it has too few matches to be placed
 * @param counted on a ladder, how many of its latest matches its figures rest on
 * @param meanDepth over the moves that reported one
 * @param command what a program's spec resolved to
 * @param stage how far it got in a knockout
 * @param departure why it plays no more, if it left
 * @param detail the build log or stderr of one that is broken, for the organiser
 * @param peakMemoryMb the most that its sandbox has held
 * @param version the number of a submission's version
 * @param fingerprint of a program's code when it last played
 * @param changedAfter how many matches the tournament had when this player or the game last changed, if either did
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonPropertyOrder({"rank", "name", "played", "wins", "draws", "losses", "forfeits", "meanScore", "measure"})
public record Standing(
        int rank,
        String name,
        int played,
        int wins,
        int draws,
        int losses,
        int forfeits,
        double meanScore,
        @JsonUnwrapped Measure measure,
        @Nullable Double beatsNext,
        @Nullable Double lead,
        @Nullable Double leadError,
        boolean settled,
        @Nullable Boolean provisional,
        @Nullable Integer counted,
        double msPerMove,
        @Nullable Double meanDepth,
        @Nullable String budget,
        @Nullable String spec,
        @Nullable String command,
        @Nullable String stage,
        @Nullable String departure,
        @Nullable String detail,
        @Nullable Integer peakMemoryMb,
        @Nullable Integer version,
        @Nullable String fingerprint,
        @Nullable Long changedAfter) {

    /** One that never played has no mean, and a 0 would sort above those that scored less. */
    @JsonProperty("meanScore")
    public @Nullable Double meanScoreIfPlayed() {
        return played == 0 ? null : meanScore;
    }
}
