package agon.competition;

import agon.standings.Standing;
import agon.standings.Standings;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * A competition's own part of a report.
 *
 * @param matches how many are stored, ranked or not
 * @param rounds how many have been played, or 0 where matches don't come in rounds
 * @param stage how far each player got, where that and not its rating decides its place
 */
public record Overview(
        Standings standings, long matches, long planned, int rounds, IntUnaryOperator stage, SectionMaker section) {

    /** Makes the section once the leaderboard is ranked. */
    @FunctionalInterface
    public interface SectionMaker {
        /** {@code shownSpec} gives a spec as the readers of the report may see it. */
        Section from(List<Standing> leaderboard, UnaryOperator<String> shownSpec);
    }
}
