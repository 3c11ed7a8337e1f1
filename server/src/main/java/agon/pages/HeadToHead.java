package agon.pages;

import agon.rating.BradleyTerry;
import agon.rating.Estimate;
import agon.report.Report;
import agon.standings.Measure;
import agon.standings.Standing;
import agon.store.PlayerHistory;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One player's results so far against each of its opponents. */
final class HeadToHead {
    private static final double CLOSE_ENOUGH_ELO = 0.2;

    /** The duels against one opponent, by who had the first seat: the opponent, neither, or the player. */
    private static final class Score {
        final Standing opponent;
        final int[] played = new int[3];
        final double[] points = new double[3];

        Score(Standing opponent) {
            this.opponent = opponent;
        }
    }

    private final Map<Integer, Score> scores = new LinkedHashMap<>();
    private final int player;
    private final double firstSeatElo;
    private final Estimate prior;
    private double elo;

    HeadToHead(Report report, Map<String, Integer> numbers, int player, Estimate prior) {
        this.player = player;
        this.prior = prior;
        elo = prior.value();
        firstSeatElo = Objects.requireNonNullElse(report.firstSeatElo(), 0.0);
        report.standings().forEach(line -> scores.put(numbers.getOrDefault(line.name(), -1), new Score(line)));
    }

    /** Counts a match, or with {@code times} of -1 takes it out again. */
    void add(PlayerHistory.Line match, int times) {
        int own = match.seatOf(player);
        for (int seat = 0; seat < match.seats(); seat++) {
            Score against = seat == own ? null : scores.get(match.player(seat));
            if (against != null) {
                int lead = own == 0 ? 2 : seat == 0 ? 0 : 1;
                against.played[lead] += times;
                against.points[lead] += times * (1 + Math.signum(match.score(own) - match.score(seat))) / 2;
            }
        }
    }

    /**
     * The rating that best explains these results, with the opponents held at their present ratings. After all its
     * results that is its joint rating, and getting there costs a thousandth of fitting everyone at every point.
     */
    Estimate performance() {
        Estimate performance = BradleyTerry.performance(prior, elo, CLOSE_ENOUGH_ELO, duels -> {
            for (Score score : scores.values()) {
                double opponentElo = score.opponent.measure() instanceof Measure.Elo rating ? rating.elo() : 0;
                for (int lead = 0; lead < score.played.length; lead++) {
                    if (score.played[lead] > 0) {
                        duels.against(opponentElo - (lead - 1) * firstSeatElo, score.played[lead], score.points[lead]);
                    }
                }
            }
        });
        elo = performance.value();
        return performance;
    }

    /** Those that it has met, best first. */
    List<Career.Opponent> opponents() {
        return scores.values().stream()
                .map(score -> new Career.Opponent(
                        score.opponent.name(),
                        score.opponent.rank(),
                        Arrays.stream(score.points).sum(),
                        Arrays.stream(score.played).sum()))
                .filter(opponent -> opponent.played() > 0)
                .toList();
    }
}
