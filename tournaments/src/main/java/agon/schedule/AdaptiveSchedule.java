package agon.schedule;

import agon.definition.Extent;
import agon.rating.Duels;
import agon.rating.Gap;
import agon.rating.Ratings;
import agon.result.Result;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Plays batches of the pairings that tell most about the order. It ends when its matches are used up, or when each pair of
 * neighbours is settled or within the margin. Each batch is chosen from all the results before it, and so waits for them.
 */
public final class AdaptiveSchedule implements Schedule {
    /** A batch is this fraction of all before it, so there are few batches, and none goes by stale results. */
    private static final int BATCH_DIVISOR = 16;

    /** In pairings. The least keeps several cores busy, and the most bounds the memory. */
    private static final int SMALLEST_BATCH = 4;

    private static final int LARGEST_BATCH = 100_000;

    /** No field is settled with fewer matches for each entrant. */
    private static final long FEWEST_MATCHES_EACH = 16;

    private final Deque<Extent> sizes;
    private final long most;
    private final double margin;
    private final PairingChooser chooser;
    private final Duels duels = new Duels();
    private final Seatings seatings = new Seatings();
    private final Deque<List<Integer>> batch = new ArrayDeque<>();
    private final Set<Integer> gone = new HashSet<>();
    private final Set<Integer> playingThisRound = new HashSet<>();

    /** By fixture, so that the order in which they arrive changes nothing. */
    private final SortedMap<Integer, Result> results = new TreeMap<>();

    private int round = 1;
    private long handedOut;
    private int awaited;

    /** How many matches there were when the ratings were last fitted. */
    private long lastAsked;

    /** The {@code sizes} are what the tournament began as, and then what each extension made it. */
    public AdaptiveSchedule(List<Extent> sizes, double margin) {
        this.sizes = new ArrayDeque<>(sizes);
        this.margin = margin;
        most = this.sizes.getLast().matches() / 2 * 2;
        chooser = new PairingChooser(this.sizes.getLast().entrants(), margin);
    }

    @Override
    public List<Fixture> next() {
        while (batch.isEmpty() && awaited == 0 && !sizes.isEmpty()) {
            if (!batch.addAll(nextBatch(sizes.element()))) {
                sizes.remove();
            }
        }
        if (batch.isEmpty()) {
            return List.of();
        }
        List<Integer> pairing = batch.remove();
        // A round has one opening, which nobody should play twice.
        if (!Collections.disjoint(playingThisRound, pairing)) {
            playingThisRound.clear();
            round++;
        }
        playingThisRound.addAll(pairing);
        handedOut += 2;
        awaited += 2;
        return seatings.all(round, pairing);
    }

    @Override
    public void played(Fixture fixture, Result result) {
        results.put(fixture.number(), result);
        awaited--;
    }

    @Override
    public void walkover(Fixture fixture, Set<Integer> leavers) {
        fixture.players().stream().filter(leavers::contains).forEach(gone::add);
        awaited--;
    }

    @Override
    public long planned() {
        return most;
    }

    @Override
    public int mostRounds() {
        return (int) (most / 2);
    }

    @Override
    public boolean hasEqualRounds() {
        return false;
    }

    @Override
    public boolean isNeededForReports() {
        return false;
    }

    private List<List<Integer>> nextBatch(Extent size) {
        results.values().forEach(this::learn);
        results.clear();
        List<Integer> field = IntStream.range(0, size.entrants())
                .filter(player -> !gone.contains(player))
                .boxed()
                .toList();
        long wanted = Math.max(Math.max(SMALLEST_BATCH, field.size() / 2), handedOut / 2 / BATCH_DIVISOR);
        int count = (int) Math.min(Math.min(wanted, LARGEST_BATCH), (size.matches() - handedOut) / 2);
        if (count == 0 || field.size() < 2) {
            return List.of();
        }
        List<List<Integer>> chosen = chooser.choose(field, count);
        // Fitting the ratings is slow. They seldom settle what the chooser still doubts, so they are asked only now and
        // then.
        if (!chosen.isEmpty() && handedOut < Math.max(2 * lastAsked, FEWEST_MATCHES_EACH * field.size())) {
            return chosen;
        }
        lastAsked = handedOut;
        List<List<Integer>> open = openNeighbours(field, size.entrants());
        if (open.isEmpty()) {
            return open;
        }
        return chosen.isEmpty()
                ? IntStream.range(0, count)
                        .mapToObj(i -> open.get(i % open.size()))
                        .toList()
                : chosen;
    }

    private void learn(Result result) {
        Result.Seat first = result.seats().get(0);
        Result.Seat second = result.seats().get(1);
        double score = (1 + Math.signum(first.score() - second.score())) / 2;
        chooser.add(first.player(), second.player(), score);
        duels.add(result.opening(), result.line(), first.player(), second.player(), true, score);
    }

    /** The pairs of neighbours that a report would call neither settled nor within the margin. */
    private List<List<Integer>> openNeighbours(List<Integer> field, int entrants) {
        Ratings ratings = Ratings.ofChosenPairings(duels, entrants);
        double[] elos = IntStream.range(0, entrants)
                .mapToDouble(player -> ratings.elo(player).value())
                .toArray();
        List<Integer> order = field.stream()
                .sorted(Comparator.comparingLong(player -> -Math.round(1000 * elos[player])))
                .toList();
        List<List<Integer>> open = new ArrayList<>();
        for (int place = 1; place < order.size(); place++) {
            int upper = order.get(place - 1);
            int lower = order.get(place);
            Gap gap = ratings.gap(upper, lower);
            if (ratings.group(upper) != ratings.group(lower) || !(gap.isSettled() || gap.isWithin(margin))) {
                open.add(List.of(upper, lower));
            }
        }
        return open;
    }
}
