package agon.solve;

import agon.agent.Meter;
import agon.game.ExactKeys;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.game.Tactics;
import agon.search.BusyPositions;
import agon.search.PositionKeys;
import agon.spec.BadInput;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread of the solver: a depth-first search that asks only whether the seat to move reaches a goal. Results are
 * -1, 0 and 1. A result that reaches the goal is a lower bound, and any other is an upper bound.
 */
final class Prover {
    private static final int MAX_PLY = 1000;

    /** Further down, proofs are too short to be worth sharing out between threads. */
    private static final int SHARED_PLIES = 14;

    /** Small enough to stay in the processor's cache. */
    private static final int NEAR_END_BYTES = 1 << 19;

    /** A result that took fewer nodes is proved again in a tenth of a second. */
    private static final int LEAST_SAVED_WORK = 1 << 18;

    private final Game game;
    private final Tactics tactics;
    private final @Nullable ExactKeys keys;
    private final ProofTable table;
    private final @Nullable BusyPositions busy;
    private final Meter meter;
    private final ProofCost proofCost;
    private final ProofTable nearEndTable;

    /** Where the costly results of the present question go, as moves from the position that is asked about. */
    private @Nullable ProofJournal journal;

    private Frame[] frames = new Frame[0];

    /** The working space of one ply. */
    private static final class Frame {
        final int[] moves;
        final int[] scores;
        final long[] key;

        /** Whether some moves here mirror others. If none does, the next ply doesn't look for mirror images. */
        boolean symmetric;

        int count;
        int trying;
        int chosen;

        Frame(int moveCodes, int words) {
            moves = new int[2 * moveCodes];
            scores = new int[moveCodes];
            key = new long[words];
        }
    }

    Prover(Game game, ProofTable table, @Nullable BusyPositions busy, Meter meter) {
        this.game = game;
        this.table = table;
        this.busy = busy;
        this.meter = meter;
        tactics = game.tactics();
        keys = game.exactKeys().orElse(null);
        proofCost = new ProofCost(game, tactics, meter);
        nearEndTable = new ProofTable(keys == null ? 1 : keys.words(), NEAR_END_BYTES, false);
    }

    void forget() {
        nearEndTable.clear();
    }

    /** The answer means nothing if the meter has stopped. */
    Solution solve(State state, @Nullable ProofJournal journal) {
        this.journal = journal;
        int strategy = tactics.winningMove(state);
        if (strategy != State.NO_MOVE) {
            return new Solution(Outcome.WIN, strategy);
        }
        listMoves(state, 0);
        int result = searchMoves(state, 1, 0);
        if (result == 0 && !meter.stopped()) {
            listMoves(state, 0);
            result = searchMoves(state, 0, 0);
        }
        return new Solution(Outcome.ofSign(result), frames[0].chosen);
    }

    /** What a move leads to for the seat that makes it. It means nothing if the meter has stopped. */
    Outcome outcomeOf(State state, int move) {
        journal = null;
        Frame root = frame(0);
        root.symmetric = false;
        root.moves[0] = move;
        root.count = 1;
        root.trying = 0;
        int result = tryMove(state, move, 1, 0);
        return Outcome.ofSign(result == 0 ? tryMove(state, move, 0, 0) : result);
    }

    /** The first moves of the line that is being proved. */
    List<Solver.Step> steps(int plies) {
        return Arrays.stream(frames)
                .limit(plies)
                .map(frame -> new Solver.Step(
                        frame.moves[frame.trying], Math.min(frame.trying + 1, frame.count), frame.count))
                .toList();
    }

    private int tryMove(State state, int move, int goal, int ply) {
        if (!meter.visit()) {
            return 0;
        }
        int seat = state.seat();
        state.play(move);
        int mover = state.seat();
        int result;
        if (mover == State.OVER) {
            result = Outcome.sign(game, state, seat);
        } else {
            int seen = search(state, mover == seat ? goal : 1 - goal, ply + 1);
            result = mover == seat ? seen : -seen;
        }
        state.undo();
        return result;
    }

    private int search(State state, int goal, int ply) {
        int plies = tactics.exactResult(state);
        meter.add(tactics.nodesVisited());
        if (plies != Tactics.UNKNOWN) {
            return Integer.signum(plies);
        }
        if (tactics.winningMove(state) != State.NO_MOVE) {
            return 1;
        }
        int bestCase = tactics.bestCase(state);
        if (bestCase < goal) {
            return bestCase;
        }
        Frame frame = listMoves(state, ply);
        // After a forced move the table is asked anyway.
        if (keys == null || frame.count == 1) {
            return searchMoves(state, goal, ply);
        }
        long[] key = frame.key;
        keys.write(state, key);
        ProofTable holder = keys.isNearEnd(key) ? nearEndTable : table;
        Fact known = holder.get(key);
        if (known.worst >= goal || known.best < goal) {
            return known.worst >= goal ? known.worst : known.best;
        }
        long before = meter.nodes();
        int result = searchMoves(state, goal, ply);
        if (!meter.stopped()) {
            long work = meter.nodes() - before;
            holder.put(key, known.with(result, goal), work);
            if (journal != null && work >= LEAST_SAVED_WORK) {
                journal.add(
                        steps(ply).stream().map(step -> game.name(step.move())).toList(), known.with(result, goal));
            }
        }
        return result;
    }

    private Frame listMoves(State state, int ply) {
        Frame frame = frame(ply);
        frame.count = tactics.candidates(state, frame.moves, 0);
        return frame;
    }

    /** Searches the moves that have been listed for this ply. */
    private int searchMoves(State state, int goal, int ply) {
        Frame frame = frames[ply];
        int[] moves = frame.moves;
        int count = order(state, frame, ply);
        int end = count;
        frame.count = count;
        int best = -1;
        long mostWork = -1;
        for (int i = 0; i < end && !meter.stopped(); i++) {
            long claimed = busy == null || ply >= SHARED_PLIES ? 0 : state.key() + moves[i];
            if (claimed != 0 && busy != null && !busy.claim(claimed) && i > 0 && i < count) {
                // Another thread is proving this move, so it goes to the end of the list.
                moves[end++] = moves[i];
                continue;
            }
            frame.trying = i;
            long before = meter.nodes();
            int result = tryMove(state, moves[i], goal, ply);
            if (claimed != 0 && busy != null) {
                busy.release(claimed);
            }
            best = Math.max(best, result);
            if (result >= goal || meter.nodes() - before > mostWork) {
                mostWork = meter.nodes() - before;
                frame.chosen = moves[i];
            }
            if (best >= goal) break; // cut-off
        }
        return best;
    }

    /** Keeps the moves that differ by more than symmetry, the most promising first, and returns how many there are. */
    private int order(State state, Frame frame, int ply) {
        int[] moves = frame.moves;
        int count = frame.count;
        frame.symmetric = false;
        if (ply == 0 || frames[ply - 1].symmetric) {
            int[] distinct =
                    Moves.distinct(state, Arrays.copyOf(moves, count), next -> PositionKeys.canonical(game, next));
            frame.symmetric = distinct.length < count;
            count = distinct.length;
            System.arraycopy(distinct, 0, moves, 0, count);
        }
        for (int i = 0; i < count && count > 1; i++) {
            int move = moves[i];
            int score = tactics.orderingScore(state, move);
            int slot = i;
            for (; slot > 0 && frame.scores[slot - 1] < score; slot--) {
                moves[slot] = moves[slot - 1];
                frame.scores[slot] = frame.scores[slot - 1];
            }
            moves[slot] = move;
            frame.scores[slot] = score;
        }
        int rounds = count > 1 ? tactics.lookahead(state, frame.scores[0]) : 0;
        if (rounds > 0) {
            proofCost.sort(state, moves, count, rounds);
        }
        return count;
    }

    private Frame frame(int ply) {
        if (ply == frames.length) {
            if (ply == MAX_PLY) {
                throw new BadInput("a match can last over " + MAX_PLY + " more plies, which is too long to solve");
            }
            frames = Arrays.copyOf(frames, ply + 1);
            frames[ply] = new Frame(game.traits().moveCodes(), keys == null ? 0 : keys.words());
        }
        return frames[ply];
    }
}
