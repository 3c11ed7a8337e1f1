package agon.pages;

import agon.rating.Estimate;
import agon.report.Report;
import agon.standings.Crosstable;
import agon.standings.Measure;
import agon.standings.Standing;
import agon.store.PlayerHistory;
import agon.store.PlayerHistory.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * One player's record in one tournament.
 *
 * @param history its rating or mean score as its matches came in
 */
record Career(long tournament, Standing standing, int entrants, List<Point> history, List<Opponent> opponents) {
    private static final int MOST_POINTS = 100;

    /** The first matches say so little that a band much wider than the last would squash the rest of the chart. */
    private static final int WIDEST_BAND = 4;

    /** An estimate after a number of matches, with half the width of its 95% interval. */
    record Point(int matches, double value, double error) {}

    /** An opponent, with the points that the player scored against it. */
    record Opponent(String name, int rank, double points, int played) {}

    /** {@code numbers} are the entrants', by their names. */
    static Optional<Career> of(Report report, String name, Map<String, Integer> numbers, PlayerHistory matches) {
        List<Standing> adversaries = report.adversaries() == null ? List.of() : report.adversaries();
        return find(report.standings(), name)
                .map(line -> line.measure() instanceof Measure.Elo
                        ? rated(report, line, numbers, matches)
                        : scored(report, line, matches, 0))
                .or(() -> find(adversaries, name).map(line -> scored(report, line, matches, 1)));
    }

    private static Optional<Standing> find(List<Standing> board, String name) {
        return board.stream()
                .filter(line -> line.name().equals(name) && line.played() > 0)
                .findFirst();
    }

    private static Career rated(Report report, Standing line, Map<String, Integer> numbers, PlayerHistory matches) {
        HeadToHead duels = new HeadToHead(report, numbers, matches.player());
        List<Point> path = history(line, matches, match -> true, duels::add, duels::performance);
        return new Career(report.id(), line, report.standings().size(), path, duels.opponents());
    }

    private static Career scored(Report report, Standing line, PlayerHistory matches, int board) {
        int boards = report.adversaries() == null ? 1 : 2;
        SummaryStatistics scores = new SummaryStatistics();
        List<Point> path = history(
                line,
                matches,
                match -> match.seatOf(matches.player()) % boards == board,
                match -> scores.addValue(match.score(match.seatOf(matches.player()))),
                () -> new Estimate(
                        scores.getMean(), Estimate.NORMAL_95 * Math.sqrt(scores.getVariance() / scores.getN())));
        List<Opponent> opponents = board == 0 ? opponents(report, line.rank() - 1) : List.of();
        return new Career(report.id(), line, report.standings().size(), path, opponents);
    }

    private static List<Point> history(
            Standing line,
            PlayerHistory matches,
            Predicate<Line> counts,
            Consumer<Line> add,
            Supplier<Estimate> estimate) {
        List<Point> points = new ArrayList<>();
        int stride = matches.size() / MOST_POINTS + 1;
        int[] played = {0};
        Runnable plot = () -> {
            Estimate now = estimate.get();
            points.add(new Point(played[0], now.value(), now.error()));
        };
        matches.forEach(match -> {
            if (counts.test(match)) {
                add.accept(match);
                if (++played[0] % stride == 0 && played[0] > 1) {
                    plot.run();
                }
            }
        });
        if (played[0] % stride != 0 && played[0] > 1) {
            plot.run();
        }
        double last = points.isEmpty() ? 0 : points.get(points.size() - 1).error();
        // The leaderboard's interval also allows for draws, shared openings and small samples, so the band is scaled to
        // end at it.
        double scale = last == 0 ? 1 : errorOf(line).orElse(last) / last;
        return points.stream()
                .dropWhile(point -> point.error() > WIDEST_BAND * last)
                .map(point -> new Point(point.matches(), point.value(), scale * point.error()))
                .toList();
    }

    private static Optional<Double> errorOf(Standing line) {
        if (line.measure() instanceof Measure.Elo elo) {
            return Optional.of(elo.eloHigh() - elo.elo());
        }
        return line.measure() instanceof Measure.Points points
                ? Optional.of(points.meanScoreHigh() - line.meanScore())
                : Optional.empty();
    }

    /** In a game of points, the opponents are those who played the same seeds. */
    private static List<Opponent> opponents(Report report, int row) {
        Crosstable cells = report.crosstable();
        return cells == null
                ? List.of()
                : report.standings().stream()
                        .map(other -> new Opponent(
                                other.name(),
                                other.rank(),
                                cells.points[row][other.rank() - 1],
                                cells.played[row][other.rank() - 1]))
                        .filter(opponent -> opponent.played() > 0)
                        .toList();
    }
}
