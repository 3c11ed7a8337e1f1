package agon.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Single elimination, seeded in the order of entry: the best seeds get the byes, and meet the worst that are left. A
 * level tie plays on a round at a time, and after {@link #MOST_EXTRA_ROUNDS} goes to the better seed.
 */
public final class Knockout extends Staged {
    private static final int MOST_EXTRA_ROUNDS = 10;

    /** Why a tie's winner went on. */
    public enum Decision {
        POINTS,
        /** The loser had left the tournament. */
        WALKOVER,
        /** The tie was still level after the last extra round. */
        SEED
    }

    /**
     * Two entrants that meet in a stage, the better seed first.
     *
     * @param winner null, like {@code decision}, until the whole stage has been played
     */
    public record Tie(
            int stage,
            List<Integer> players,
            List<Double> points,
            @Nullable Integer winner,
            @Nullable Decision decision) {}

    private final int rounds;
    private final List<Tie> decided = new ArrayList<>();
    private final int[] stages;
    private List<List<Integer>> ties = List.of();
    private int stage;
    private int extraRounds;
    private long extraMatches;

    public Knockout(int entrants, int rounds) {
        super(entrants);
        this.rounds = rounds;
        stages = new int[entrants];
    }

    @Override
    public int mostRounds() {
        return (rounds + MOST_EXTRA_ROUNDS) * (Integer.SIZE - Integer.numberOfLeadingZeros(stages.length - 1));
    }

    @Override
    public long planned() {
        return 2L * (stages.length - 1) * rounds + extraMatches;
    }

    @Override
    public long most() {
        return 2L * (stages.length - 1) * (rounds + MOST_EXTRA_ROUNDS);
    }

    @Override
    public int stage(int player) {
        return stages[player];
    }

    /** Every tie that has been drawn, stage by stage. */
    public List<Tie> ties() {
        return Stream.concat(decided.stream(), ties.stream().map(tie -> new Tie(stage, tie, pointsOf(tie), null, null)))
                .toList();
    }

    @Override
    Stage nextStage() {
        List<List<Integer>> level = ties.stream().filter(this::isLevel).toList();
        if (!level.isEmpty() && extraRounds < MOST_EXTRA_ROUNDS) {
            extraRounds++;
            extraMatches += 2L * level.size();
            return new Stage(level, 1);
        }
        if (!ties.isEmpty()) {
            ties.forEach(this::decide);
            List<Integer> losers = ties.stream().map(this::loser).toList();
            survivors().stream().filter(player -> !losers.contains(player)).forEach(player -> stages[player]++);
            stage++;
        }
        Arrays.fill(points, 0);
        extraRounds = 0;
        ties = draw(survivors());
        return new Stage(ties, ties.isEmpty() ? 0 : rounds);
    }

    private List<Integer> survivors() {
        return IntStream.range(0, stages.length)
                .filter(player -> stages[player] == stage)
                .boxed()
                .toList();
    }

    /** Just enough ties to leave a power of two. */
    private static List<List<Integer>> draw(List<Integer> seeds) {
        List<List<Integer>> ties = new ArrayList<>();
        int count = seeds.size() == 1 ? 0 : seeds.size() - Integer.highestOneBit(seeds.size() - 1);
        for (int i = 0; i < count; i++) {
            ties.add(List.of(seeds.get(seeds.size() - 2 * count + i), seeds.get(seeds.size() - 1 - i)));
        }
        return ties;
    }

    private void decide(List<Integer> tie) {
        int loser = loser(tie);
        int winner = tie.get(0) == loser ? tie.get(1) : tie.get(0);
        Decision decision = gone[loser] ? Decision.WALKOVER : isLevel(tie) ? Decision.SEED : Decision.POINTS;
        decided.add(new Tie(stage, tie, pointsOf(tie), winner, decision));
    }

    private List<Double> pointsOf(List<Integer> tie) {
        return List.of(points[tie.get(0)], points[tie.get(1)]);
    }

    private boolean isLevel(List<Integer> tie) {
        return points[tie.get(0)] == points[tie.get(1)] && !gone[tie.get(0)] && !gone[tie.get(1)];
    }

    private int loser(List<Integer> tie) {
        int better = tie.get(0);
        int worse = tie.get(1);
        boolean isUpset = !gone[worse] && (gone[better] || points[worse] > points[better]);
        return isUpset ? better : worse;
    }
}
