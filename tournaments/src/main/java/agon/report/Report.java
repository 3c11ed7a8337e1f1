package agon.report;

import agon.competition.Section;
import agon.definition.NamedAnchor;
import agon.standings.Crosstable;
import agon.standings.Standing;
import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is shown of a tournament. Its JSON is a public interface, and what the pages draw.
 *
 * @param seed null for the public, who could foresee chance with it
 * @param anchor whose rating is fixed; with none, the ratings average 0
 * @param entrants the names in the standings, in their order of entry
 * @param replaced the earlier versions of a ladder's submissions, of which there are too many to publish
 * @param adversaries the second seat's leaderboard, where roles are ranked apart
 * @param section what this kind of competition adds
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
        @Nullable NamedAnchor anchor,
        List<String> entrants,
        List<Standing> standings,
        @JsonIgnore List<Standing> replaced,
        @Nullable List<Standing> adversaries,
        @JsonIgnore Section section,
        @Nullable Crosstable crosstable,
        @Nullable Double firstSeatElo,
        long repeats,
        List<Forfeit> forfeits,
        List<String> warnings,
        List<String> remarks) {

    @JsonAnyGetter
    Map<String, Object> sectionFields() {
        return section.fields();
    }

    /** How often a player forfeited for one reason, with the latest such match as the example. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Forfeit(String name, String reason, int count, long match, String detail, String stderr) {}
}
