package agon.pages;

import agon.rating.Estimate;
import agon.report.Report;
import agon.standings.Crosstable;
import agon.standings.Measure;
import agon.standings.Standing;
import agon.store.PlayerHistory;
import agon.store.PlayerHistory.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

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
                .map(line -> line.measure() instanceof Measure.Elo elo
                        ? rated(report, line, elo, numbers, matches)
                        : scored(report, line, matches, 0))
                .or(() -> find(adversaries, name).map(line -> scored(report, line, matches, 1)));
    }

    private static Optional<Standing> find(List<Standing> board, String name) {
        return board.stream()
                .filter(line -> line.name().equals(name) && line.played() > 0)
                .findFirst();
    }

    private static Career rated(
            Report report, Standing line, Measure.Elo elo, Map<String, Integer> numbers, PlayerHistory matches) {
        HeadToHead all = new HeadToHead(report, numbers, matches.player(), elo.prior());
        HeadToHead counted =
                line.counted() == null ? all : new HeadToHead(report, numbers, matches.player(), elo.prior());
        if (line.counted() != null) {
            matches.forEach(match -> all.add(match, 1));
        }
        List<Point> path = history(line, matches, match -> true, counted::add, counted::performance);
        return new Career(
                report.id(),
                line,
                report.standings().size(),
                endingAt(path, elo.elo(), elo.eloHigh()),
                all.opponents());
    }

    private static Career scored(Report report, Standing line, PlayerHistory matches, int board) {
        int boards = report.adversaries() == null ? 1 : 2;
        double[] sums = new double[3];
        List<Point> path = history(
                line,
                matches,
                match -> match.seatOf(matches.player()) % boards == board,
                (match, times) -> Arrays.setAll(
                        sums,
                        power -> sums[power] + times * Math.pow(match.score(match.seatOf(matches.player())), power)),
                () -> {
                    double mean = sums[1] / sums[0];
                    double variance = Math.max(0, sums[2] / sums[0] - mean * mean);
                    return new Estimate(mean, Estimate.NORMAL_95 * Math.sqrt(variance / Math.max(1, sums[0] - 1)));
                });
        if (line.measure() instanceof Measure.Points points) {
            path = endingAt(path, line.meanScore(), points.meanScoreHigh());
        }
        List<Opponent> opponents = board == 0 ? opponents(report, line.rank() - 1) : List.of();
        return new Career(report.id(), line, report.standings().size(), path, opponents);
    }

    /** Each point rests on the matches that the leaderboard would then have counted: on a ladder, only the latest. */
    private static List<Point> history(
            Standing line,
            PlayerHistory matches,
            Predicate<Line> counts,
            ObjIntConsumer<Line> add,
            Supplier<Estimate> estimate) {
        List<Point> points = new ArrayList<>();
        Queue<Line> latest = new ArrayDeque<>();
        int window = Objects.requireNonNullElse(line.counted(), line.played());
        int stride = line.played() / MOST_POINTS + 1;
        int[] played = {0};
        matches.forEach(match -> {
            // Matches that were stored after the leaderboard was made are left for the next one.
            if (!counts.test(match) || played[0] == line.played()) {
                return;
            }
            add.accept(match, 1);
            if (window < line.played() && latest.add(match) && latest.size() > window) {
                add.accept(latest.remove(), -1);
            }
            if (++played[0] > 1 && (played[0] % stride == 0 || played[0] == line.played())) {
                Estimate now = estimate.get();
                points.add(new Point(played[0], now.value(), now.error()));
            }
        });
        double last = points.isEmpty() ? 0 : points.get(points.size() - 1).error();
        return points.stream()
                .dropWhile(point -> point.error() > WIDEST_BAND * last)
                .toList();
    }

    /**
     * Moves and widens a path to end at the leaderboard's figures, which also allow for draws, shared openings, the
     * opponents' errors, and what the opponents were like at the time.
     */
    private static List<Point> endingAt(List<Point> path, double value, double high) {
        if (path.isEmpty()) {
            return path;
        }
        Point last = path.get(path.size() - 1);
        return path.stream()
                .map(point -> new Point(
                        point.matches(),
                        point.value() - last.value() + value,
                        (high - value) * (last.error() == 0 ? 1 : point.error() / last.error())))
                .toList();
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
