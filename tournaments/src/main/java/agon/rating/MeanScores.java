package agon.rating;

import agon.rating.CommonField.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The players' mean scores against a common field of opponents, with 95% intervals. A round is one sample, and a repeated
 * match belongs to the round that it repeats. Luck that two players shared in a round cancels in their difference.
 */
public final class MeanScores {
    /** The jackknife refits once for each batch of rounds, so more batches would cost more than they tell. */
    private static final int MOST_BATCHES = 50;

    private final List<ScoreLog> logs;
    private final List<int[]> firstRounds;
    private final int opponents;
    private final Groups groups;
    private final CommonField field;

    /** For each player, by how much each sample moved its mean. */
    private final double[][] influences;

    private final int[] samples;

    /** For each player, the variance that comes of not knowing how it does against the opponents that it didn't meet. */
    private final double[] unmet;

    /** The {@code logs} are by player, and their opponents are numbered below {@code opponents}. */
    public MeanScores(List<ScoreLog> logs, int opponents) {
        this.logs = logs;
        this.opponents = opponents;
        int players = logs.size();
        firstRounds = logs.stream().map(ScoreLog::firstRounds).toList();
        List<Cell> cells = cells(round -> true);
        groups = new Groups(players + opponents);
        cells.forEach(cell -> groups.link(cell.player(), players + cell.opponent()));
        field = CommonField.fit(cells, groups, players, opponents);
        influences = new double[players][];
        samples = new int[players];
        unmet = new double[players];
        if (opponents > 1) {
            jackknife();
            allowForUnmet(cells);
        } else {
            IntStream.range(0, players).forEach(this::measureAlone);
        }
    }

    /** One sample says nothing of the spread, so its error is its own size. */
    public Estimate mean(int player) {
        double mean = field.mean(player);
        double squares = Information.dot(influences[player], influences[player]);
        return estimate(mean, squares, unmet[player], samples[player]);
    }

    /** By how much one player outscores another of its group. See {@link Gap#ofElo} for {@code renewals}. */
    public Gap gap(int better, int worse, double renewals) {
        int length = Math.max(influences[better].length, influences[worse].length);
        double[] differences = Arrays.copyOf(influences[better], length);
        for (int sample = 0; sample < influences[worse].length; sample++) {
            differences[sample] -= influences[worse][sample];
        }
        double lead = field.mean(better) - field.mean(worse);
        // What rounding leaves between equal players is no lead, however steady.
        boolean isLevel = Math.abs(lead) <= 1e-6 * Math.abs(field.mean(better));
        int fewest = Math.min(samples[better], samples[worse]);
        double squares = Information.dot(differences, differences);
        return Gap.ofMean(
                estimate(isLevel ? 0 : lead, squares, unmet[better] + unmet[worse], fewest), fewest, renewals);
    }

    /** What one of a player's scores is worth against the whole field. */
    public double adjusted(int player, int match) {
        ScoreLog log = logs.get(player);
        return field.adjusted(log.opponent(match), log.score(match));
    }

    /** Equal for players that are linked by common opponents. Means from different groups can't be compared. */
    public int group(int player) {
        return groups.of(player);
    }

    /** How many independent samples a player's mean rests on. */
    public int samples(int player) {
        return samples[player];
    }

    /** How many matches repeated an earlier one move for move. */
    public long repeats() {
        return IntStream.range(0, logs.size()).mapToLong(this::repeats).sum();
    }

    private long repeats(int player) {
        ScoreLog log = logs.get(player);
        return IntStream.range(0, log.size())
                .filter(match -> firstRounds.get(player)[match] != log.round(match))
                .count();
    }

    private static Estimate estimate(double value, double squares, double moreVariance, int samples) {
        return samples < 2
                ? new Estimate(value, Math.abs(value))
                : new Estimate(
                        value,
                        Estimate.student95(samples) * Math.sqrt(squares * samples / (samples - 1) + moreVariance));
    }

    /** With no opponents to tell apart, this gives Student's interval. */
    private void measureAlone(int player) {
        ScoreLog log = logs.get(player);
        int[] rounds = firstRounds.get(player);
        double mean = field.mean(player);
        BitSet seen = new BitSet();
        Arrays.stream(rounds).forEach(seen::set);
        samples[player] = seen.cardinality();
        influences[player] = new double[seen.length()];
        for (int match = 0; match < rounds.length; match++) {
            influences[player][rounds[match]] += (log.score(match) - mean) / rounds.length;
        }
    }

    /** Finds each batch's influence by fitting without it, which also counts the doubt about the opponents. */
    private void jackknife() {
        BitSet used = new BitSet();
        for (int player = 0; player < logs.size(); player++) {
            BitSet own = new BitSet();
            Arrays.stream(firstRounds.get(player)).forEach(round -> own.set(round % MOST_BATCHES));
            samples[player] = own.cardinality();
            used.or(own);
        }
        List<CommonField> refits = used.stream()
                .mapToObj(batch -> field.refitted(cells(round -> round % MOST_BATCHES != batch)))
                .toList();
        Arrays.setAll(
                influences,
                player -> refits.stream()
                        .mapToDouble(refit ->
                                (field.mean(player) - refit.mean(player)) * (1 - 1.0 / Math.max(1, samples[player])))
                        .toArray());
    }

    /** Some players suit some opponents. How much shows in the part of the misfit that luck doesn't explain. */
    private void allowForUnmet(List<Cell> cells) {
        int[] met = new int[logs.size()];
        cells.forEach(cell -> met[cell.player()]++);
        long matches = logs.stream().mapToLong(ScoreLog::size).sum();
        int parameters = logs.size() + opponents;
        long freedom = cells.size()
                - parameters
                + IntStream.range(0, parameters).map(groups::of).distinct().count();
        long distinct = matches - repeats();
        if (freedom <= 0 || distinct <= cells.size()) {
            return;
        }
        double squares = logs.stream()
                .flatMapToDouble(log -> IntStream.range(0, log.size()).mapToDouble(log::score))
                .map(score -> score * score)
                .sum();
        double within = squares
                - cells.stream().mapToDouble(cell -> cell.total() * cell.mean()).sum();
        double excess = field.misfit(cells) / freedom - within / (distinct - cells.size());
        // The fit bends towards the cells that it has, so it misses those that it lacks by more.
        double interaction =
                Math.max(0, excess) * cells.size() / matches * Math.min(2, cells.size() / (double) freedom);
        Arrays.setAll(unmet, i -> met[i] == 0 ? 0 : interaction * (1.0 / met[i] - 1.0 / field.fieldSize(i)));
    }

    private List<Cell> cells(IntPredicate takesRound) {
        List<Cell> cells = new ArrayList<>();
        int[] played = new int[opponents];
        double[] totals = new double[opponents];
        for (int player = 0; player < logs.size(); player++) {
            ScoreLog log = logs.get(player);
            int[] rounds = firstRounds.get(player);
            for (int match = 0; match < rounds.length; match++) {
                if (takesRound.test(rounds[match])) {
                    played[log.opponent(match)]++;
                    totals[log.opponent(match)] += log.score(match);
                }
            }
            for (int match = 0; match < rounds.length; match++) {
                int opponent = log.opponent(match);
                if (played[opponent] > 0) {
                    cells.add(new Cell(player, opponent, played[opponent], totals[opponent]));
                    played[opponent] = 0;
                    totals[opponent] = 0;
                }
            }
        }
        return cells;
    }
}
