package agon.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Reorders the pairings of a large field of programs, so that each program is started only a few times. Fixtures keep their
 * numbers, and so their openings and seeds.
 *
 * <p>An arena keeps only some dozens of processes alive, and a schedule goes through the whole field between two matches of
 * one entrant. So the crosstable is cut into strips, whose programs stay alive while the others visit them, a block at a time.
 * Loop tiling does the same for a matrix that doesn't fit in the cache.
 */
public final class PlayingOrder {
    /** With the block that is visiting and the one before it, a strip fills the 64 places that every arena has. */
    private static final int STRIP = 48;

    private static final int BLOCK = 8;

    /** Rounds are mixed until each program has so many fixtures. Mixing more would leave the early standings lopsided. */
    private static final int FIXTURES_PER_PROGRAM = 50;

    /** These take about 25 MB. A larger round is reordered in parts. */
    private static final int MOST_FIXTURES = 200_000;

    @SuppressWarnings("ArrayRecordComponent") // Only the keys are compared, and by their contents.
    private record Keyed(int[] key, List<Fixture> pairing) {}

    private final Supplier<List<Fixture>> schedule;
    private final long programs;
    private final Queue<List<Fixture>> sorted = new ArrayDeque<>();

    /** The first pairing that was too late for the last sorting, or none. */
    private List<Fixture> heldOver = List.of();

    /** @param schedule gives pairings as {@link Schedule#next} does */
    public PlayingOrder(Supplier<List<Fixture>> schedule, long programs) {
        this.schedule = schedule;
        this.programs = programs;
    }

    /** As {@link Schedule#next}. */
    public List<Fixture> next() {
        if (programs <= STRIP) {
            return schedule.get();
        }
        if (sorted.isEmpty()) {
            nextRounds().stream()
                    .map(pairing -> new Keyed(key(pairing.get(0)), pairing))
                    .sorted(Comparator.comparing(Keyed::key, Arrays::compare))
                    .forEach(keyed -> sorted.add(keyed.pairing()));
        }
        return sorted.isEmpty() ? List.of() : sorted.remove();
    }

    private List<List<Fixture>> nextRounds() {
        List<List<Fixture>> pairings = new ArrayList<>();
        List<Fixture> pairing = heldOver.isEmpty() ? schedule.get() : heldOver;
        int round = 0;
        for (int fixtures = 0; !pairing.isEmpty() && fixtures < MOST_FIXTURES; pairing = schedule.get()) {
            if (pairing.get(0).round() != round && fixtures >= FIXTURES_PER_PROGRAM * programs) {
                break;
            }
            pairings.add(pairing);
            fixtures += pairing.size();
            round = pairing.get(0).round();
        }
        heldOver = pairing;
        return pairings;
    }

    /**
     * The strip of the newest player, each player's block, the round, and the diagonal. Pairs on one diagonal share no
     * player, so several cores can play them at once without a second process of any program.
     */
    private static int[] key(Fixture fixture) {
        int[] players =
                fixture.players().stream().mapToInt(Integer::intValue).sorted().toArray();
        IntStream.Builder key = IntStream.builder().add(players[players.length - 1] / STRIP);
        int diagonal = 0;
        for (int player : players) {
            key.add(player / BLOCK);
            diagonal ^= player;
        }
        return key.add(fixture.round()).add(diagonal).build().toArray();
    }
}
