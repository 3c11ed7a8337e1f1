package agon.report;

import agon.match.Entrant;
import agon.roster.RosterRow;
import agon.standings.Standing;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an organiser knows of one entrant, or of a student who handed in nothing and so has no {@code entry}.
 *
 * @param students who they are: several for a team, and none for a baseline
 * @param against the matches that it played against each baseline, by the baseline's name
 * @param isUnmatched whether it has no entry only because a submission could be this student's or a namesake's
 */
public record Grade(
        String name, @Nullable Entry entry, List<RosterRow> students, Map<String, Tally> against, boolean isUnmatched) {
    /**
     * An entrant in a tournament.
     *
     * @param lines its line of the standings, and a second where roles are ranked apart
     * @param isLate whether the learning platform marked its submission as late
     */
    public record Entry(int number, Entrant entrant, List<Standing> lines, boolean isLate) {}

    /** Matches that were won, drawn and lost against one opponent. */
    public record Tally(int wins, int draws, int losses) {
        /** One match, from the sign of the lead over the opponent. */
        static Tally of(int lead) {
            return new Tally(lead > 0 ? 1 : 0, lead == 0 ? 1 : 0, lead < 0 ? 1 : 0);
        }

        Tally plus(Tally other) {
            return new Tally(wins + other.wins, draws + other.draws, losses + other.losses);
        }

        /** From 0 to 1, with a half for a draw. */
        public double score() {
            return (wins + draws / 2.0) / (wins + draws + losses);
        }
    }
}
