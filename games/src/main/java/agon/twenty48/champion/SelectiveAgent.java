package agon.twenty48.champion;

import static agon.twenty48.Boards.DIRECTIONS;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Meter;
import agon.game.State;
import agon.twenty48.Twenty48State;
import agon.twenty48.ntuple.TileEvaluator;
import java.util.List;

/**
 * Plays from an {@link EndgameTable} where it can, and otherwise deepens a {@link SelectiveSearch}.
 *
 * <p>Most moves are safe, and a few decide the game. The dangerous ones show in values that swing from one depth to the
 * next, so only those get all the nodes. Time is different: what one move doesn't use is lost, so each uses all of it.
 */
final class SelectiveAgent implements Agent {
    /** A swing of this part of the best value gets all the nodes. Half that swing gets a quarter of them. */
    private static final double DANGEROUS_SWING = 0.05;

    /** Calm values can hide a danger that lies deeper, so no swing counts as less than this. */
    private static final double LEAST_SWING = 0.003;

    private final EndgameTable table;
    private final Limits limits;
    private final Meter meter = new Meter();
    private final SelectiveSearch search;

    // For each legal slide: its move, its afterstate, and the value and depth of its deepest search so far.
    private final int[] moves = new int[DIRECTIONS];
    private final long[] afterstates = new long[DIRECTIONS];
    private final float[] values = new float[DIRECTIONS];
    private final int[] depths = new int[DIRECTIONS];
    private int count;

    SelectiveAgent(EndgameTable table, TileEvaluator network, Limits limits) {
        this.table = table;
        this.limits = limits;
        search = new SelectiveSearch(network, meter);
    }

    @Override
    public void reset(long seed) {
        search.clear();
    }

    @Override
    public Decision decide(State own, Budget budget) {
        Twenty48State state = (Twenty48State) own;
        int solved = table.slide(state);
        if (solved != State.NO_MOVE) {
            return new Decision(solved, search.value(afterstate(state, solved), 0), 0, 0, List.of(solved));
        }
        count = state.moves(moves, 0);
        for (int i = 0; i < count; i++) {
            afterstates[i] = afterstate(state, moves[i]);
            values[i] = search.value(afterstates[i], 0);
            depths[i] = 0;
        }
        meter.start(budget, limits.nodes());
        meter.visitAll(count);
        int depth = count == 1 ? 1 : deepen();
        int best = Floats.indexOfLargest(values, count);
        return new Decision(moves[best], values[best], depth, meter.nodes(), List.of(moves[best]));
    }

    /** Returns the last depth that it completed. As in {@code expectimax}, depth 1 only compares the slides. */
    private int deepen() {
        int depth = 1;
        double swing = 0;
        double share = 1;
        while (depth < Math.min(limits.depth(), SelectiveSearch.DEEPEST)
                && meter.mayDeepen()
                && (double) meter.nodes() < share * (double) limits.nodes()) {
            double change = searchSlides(depth);
            if (meter.stopped()) {
                break;
            }
            depth++;
            // Values that came from the cache don't change, and say nothing about the danger.
            if (change > 0) {
                swing = Math.max(change, swing / 2);
                share = Math.pow(Math.max(swing, LEAST_SWING) / DANGEROUS_SWING, 2);
            }
        }
        return depth;
    }

    /** Updates the values for as long as the meter allows, and returns the largest change as a part of the best value. */
    private double searchSlides(int depth) {
        float best = values[Floats.indexOfLargest(values, count)];
        double change = 0;
        for (int i = 0; i < count; i++) {
            // A mistake here is played and not only imagined, so a slide is given twice the benefit of the doubt.
            int reduced = depth - (int) ((1 - values[i] / best) / (2 * SelectiveSearch.LOSS_PER_LEVEL));
            if (reduced <= depths[i]) {
                continue;
            }
            float value = search.value(afterstates[i], reduced);
            if (meter.stopped()) {
                break;
            }
            change = Math.max(change, Math.abs(value - values[i]));
            values[i] = value;
            depths[i] = reduced;
        }
        return change / best;
    }

    private static long afterstate(Twenty48State state, int move) {
        state.play(move);
        long afterstate = state.packed();
        state.undo();
        return afterstate;
    }
}
