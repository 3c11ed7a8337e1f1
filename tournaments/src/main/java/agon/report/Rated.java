package agon.report;

import agon.competition.Section;
import agon.definition.NamedAnchor;
import agon.standings.Ranked;
import agon.standings.Standings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports on results from elsewhere, of which only the players' names and scores are known. */
public final class Rated {
    private Rated() {}

    /** The players' {@code names} are in the order of their numbers. */
    public static Report report(String title, List<String> names, Standings standings, @Nullable NamedAnchor anchor) {
        List<PlayerLabel> players = names.stream()
                .map(name -> new PlayerLabel(name, null, null, null, null, null, null, null, null, null, null))
                .toList();
        List<Leaderboard> boards = Leaderboard.all(players, standings, player -> 0, anchor);
        Ranked ranked = boards.get(0).ranked();
        return new Report(
                0,
                title,
                "",
                "",
                "finished",
                standings.matches(),
                standings.matches(),
                null,
                anchor,
                names,
                boards.get(0).standings(),
                List.of(),
                boards.size() > 1 ? boards.get(1).standings() : null,
                Section.NONE,
                ranked.crosstable(),
                ranked.firstSeatElo(),
                ranked.repeats(),
                List.of(),
                List.of(),
                new Remarks(boards.get(0), standings.matches(), 0, Remarks.Proof.ONE_LOOK, 0).all());
    }
}
