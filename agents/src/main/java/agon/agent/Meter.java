package agon.agent;

import agon.game.ExternalRules;
import agon.game.Game;

/**
 * Counts a search's nodes, and tells it when its nodes or time have run out or its answer is no longer wanted. Reading
 * the clock costs as much as dozens of nodes, so the meter measures the search's pace and reads it only as often as
 * the time left demands.
 */
public final class Meter {
    /** The clock is next read after an eighth of the time left, so nodes can get that much slower without harm. */
    private static final int SAFETY = 8;

    /** Readings are at least 1/200 of the whole time apart, which is well inside the budget's own margin. */
    private static final int FINEST = 200;

    /** Bounds how long a cancelled search runs on. */
    private static final long LONGEST_GAP_NANOS = 1_000_000;

    // A pace measured over a few nodes, or on a coarse clock, is trusted only so far.
    private static final int GROWTH = 4;
    private static final int LONGEST_STRIDE = 8192;

    private final int longestStride;

    private Budget budget = Budget.unlimited();
    private long maxNodes;
    private long nodes;
    private long nextReading;
    private long nodesAtReading;
    private long nanosAtReading;
    private boolean stopped;

    public Meter() {
        longestStride = LONGEST_STRIDE;
    }

    /** External rules have no pace to go by: a position that they must be asked about takes a thousand times longer. */
    public Meter(Game game) {
        longestStride = game instanceof ExternalRules ? 1 : LONGEST_STRIDE;
    }

    /** Begins a decision. */
    public void start(Budget budget, long maxNodes) {
        this.budget = budget;
        this.maxNodes = maxNodes;
        nodes = 0;
        nextReading = Math.min(1, maxNodes);
        nodesAtReading = 0;
        nanosAtReading = 0;
        stopped = false;
    }

    /** Counts a node that is about to be visited. Once this is false, nothing is counted and the search must unwind. */
    public boolean visit() {
        if (!mayVisit()) {
            return false;
        }
        nodes++;
        return true;
    }

    /** Whether {@link #visit} would allow another node. */
    public boolean mayVisit() {
        return nodes < nextReading || mayGoOn();
    }

    /** Counts a batch of nodes, and stops at the limit just as if each had been passed to {@link #visit}. */
    public void visitAll(int count) {
        nodes += count;
        if (nodes > maxNodes) {
            nodes = maxNodes;
            stopped = true;
        }
    }

    /** Counts nodes that were visited elsewhere. They may pass the limit, which the next {@link #visit} notices. */
    public void add(long visited) {
        nodes += visited;
    }

    /** Whether {@link #visit} has refused, so that whatever was being searched is incomplete. */
    public boolean stopped() {
        return stopped;
    }

    /** Whether it is worth starting another iteration. This reads the clock. */
    public boolean mayDeepen() {
        return !stopped && nodes < maxNodes && !budget.pastTarget();
    }

    public long nodes() {
        return nodes;
    }

    private boolean mayGoOn() {
        if (stopped) {
            return false;
        }
        long now = budget.stopwatch().elapsedNanos();
        stopped = nodes >= maxNodes || now >= budget.limitNanos();
        if (!stopped) {
            long gap = Math.max((budget.limitNanos() - now) / SAFETY, budget.limitNanos() / FINEST);
            long last = nodes - nodesAtReading;
            long paced = Math.min(gap, LONGEST_GAP_NANOS) * last / Math.max(1, now - nanosAtReading);
            long stride = Math.max(1, Math.min(paced, Math.min(GROWTH * last, longestStride)));
            nextReading = Math.min(nodes + stride, maxNodes);
            nodesAtReading = nodes;
            nanosAtReading = now;
        }
        return !stopped;
    }
}
