package agon.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each round pairs entrants with similar points who have met least often. With an odd number, one sits out. */
public final class Swiss extends Staged {
    /** Pairing without rematches can take exponential time, so a search gives up and allows one more. */
    private static final int MOST_TRIES = 100_000;

    /** A bye counts as a won round when pairing, and not at all in the ratings. */
    private static final int BYE_POINTS = 2;

    private final int rounds;
    private final int[][] meetings;
    private final int[] byes;
    private int round;
    private int allowedMeetings;
    private int tries;

    public Swiss(int entrants, int rounds) {
        super(entrants);
        this.rounds = rounds;
        meetings = new int[entrants][entrants];
        byes = new int[entrants];
    }

    @Override
    public int mostRounds() {
        return rounds;
    }

    @Override
    public long planned() {
        return points.length / 2 * 2L * rounds;
    }

    /** What it is paired by: its matches' scores, with its byes and walkovers. */
    public double points(int player) {
        return points[player];
    }

    public int byes(int player) {
        return byes[player];
    }

    @Override
    Stage nextStage() {
        List<List<Integer>> pairings = new ArrayList<>();
        if (round == rounds) {
            return new Stage(pairings, 0);
        }
        round++;
        List<Integer> field = field();
        for (tries = 0; !pair(field, pairings); tries = 0) {
            allowedMeetings++;
        }
        for (List<Integer> pairing : pairings) {
            meetings[pairing.get(0)][pairing.get(1)]++;
            meetings[pairing.get(1)][pairing.get(0)]++;
        }
        allowedMeetings = Math.max(0, allowedMeetings - 1);
        return new Stage(pairings, 1);
    }

    /** Those who play this round, best first. The bye goes to the lowest of those who have had fewest. */
    private List<Integer> field() {
        List<Integer> field = IntStream.range(0, points.length)
                .filter(player -> !gone[player])
                .boxed()
                .sorted(Comparator.comparingDouble(player -> -points[player]))
                .collect(Collectors.toCollection(ArrayList::new));
        if (field.size() % 2 == 1) {
            Integer idle = field.stream()
                    .reduce((higher, lower) -> byes[lower] <= byes[higher] ? lower : higher)
                    .orElseThrow();
            field.remove(idle);
            byes[idle]++;
            points[idle] += BYE_POINTS;
        }
        return field;
    }

    /** Gives the leader its nearest allowed opponent, and backtracks if the rest then can't be paired. */
    private boolean pair(List<Integer> field, List<List<Integer>> pairings) {
        if (field.isEmpty()) {
            return true;
        }
        int leader = field.remove(0);
        for (int i = 0; i < field.size() && tries < MOST_TRIES; i++) {
            if (meetings[leader][field.get(i)] <= allowedMeetings) {
                tries++;
                int opponent = field.remove(i);
                if (pair(field, pairings)) {
                    pairings.add(0, List.of(leader, opponent));
                    return true;
                }
                field.add(i, opponent);
            }
        }
        field.add(0, leader);
        return false;
    }
}
