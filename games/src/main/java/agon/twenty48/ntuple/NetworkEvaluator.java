package agon.twenty48.ntuple;

import static agon.twenty48.Boards.DIRECTIONS;

import agon.agent.Meter;
import agon.game.State;
import agon.twenty48.Boards;
import agon.twenty48.SpawnKernel;
import agon.twenty48.Twenty48State;

/** Values a board at the slides that a network expects the game to last. */
final class NetworkEvaluator extends SpawnKernel {
    private static final int MOST_SPAWNS = 2 * Boards.CELLS;
    private static final int MOST_SLIDES = MOST_SPAWNS * DIRECTIONS;

    private final Network network;
    private final int[] indices = new int[MOST_SLIDES * Tuples.PER_BOARD];

    // For each legal slide after each spawn: the board, and which spawn it follows.
    private final long[] slid = new long[MOST_SLIDES];
    private final int[] spawnOf = new int[MOST_SLIDES];

    private final long[] best = new long[MOST_SPAWNS];

    NetworkEvaluator(Network network) {
        this.network = network;
    }

    @Override
    public double value(State state, int seat) {
        Tuples.indices(((Twenty48State) state).packed(), indices, 0);
        return (double) network.value(indices, 0) / Network.PARTS;
    }

    /** In three passes with few branches, so that the processor can wait for many weights at once. */
    @Override
    protected double weightedSum(Twenty48State chance, long spawns, Meter meter) {
        int slides = listSlides(chance.packed(), spawns);
        for (int i = 0; i < slides; i++) {
            Tuples.indices(slid[i], indices, i * Tuples.PER_BOARD);
        }
        for (int i = 0; i < slides; i++) {
            best[spawnOf[i]] = Math.max(best[spawnOf[i]], network.value(indices, i * Tuples.PER_BOARD));
        }
        long sum = 0;
        int spawn = 0;
        for (long rest = spawns; rest != 0; rest &= rest - 1) {
            sum += weight(rest) * best[spawn];
            best[spawn++] = 0;
        }
        meter.add(spawn + slides);
        return (double) sum / Network.PARTS;
    }

    private int listSlides(long board, long spawns) {
        int slides = 0;
        int spawn = 0;
        for (long left = spawns; left != 0; left &= left - 1, spawn++) {
            long spawned = board | Long.lowestOneBit(left);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                slid[slides] = Boards.slide(spawned, direction);
                spawnOf[slides] = spawn;
                slides += slid[slides] == spawned ? 0 : 1;
            }
        }
        return slides;
    }
}
