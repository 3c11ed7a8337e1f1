package agon.sudoku;

import static agon.sudoku.Units.CELLS;
import static agon.sudoku.Units.SIDE;

import agon.agent.Meter;
import agon.game.State;
import agon.planning.Planner;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Backtracking over a constraint problem: each cell is a variable, its domain is a set of digits, and peers must
 * differ. A node is one digit tried in one cell.
 */
final class Csp implements Planner {
    /** Which techniques are on. With none, this is plain backtracking in reading order. */
    record Techniques(boolean ac3, boolean forward, boolean mrv, boolean twins) {}

    private static final int[][] PEERS = IntStream.range(0, CELLS)
            .mapToObj(cell -> IntStream.range(0, CELLS)
                    .filter(other -> Units.arePeers(cell, other))
                    .toArray())
            .toArray(int[][]::new);
    private static final int[][] UNITS = IntStream.range(0, Units.COUNT)
            .mapToObj(unit ->
                    IntStream.range(0, SIDE).map(i -> Units.cell(unit, i)).toArray())
            .toArray(int[][]::new);

    private final Techniques techniques;

    /** The domains at each depth, so that backtracking has nothing to restore. A filled cell's is empty. */
    private final short[][] domains = new short[CELLS + 1][CELLS];

    private final int[] chosen = new int[CELLS];
    private final int[] queue = new int[CELLS];

    Csp(Techniques techniques) {
        this.techniques = techniques;
    }

    @Override
    public List<Integer> plan(State start, Meter meter) {
        SudokuState state = (SudokuState) start;
        int blanks = state.blanks();
        for (int cell = 0; cell < CELLS; cell++) {
            domains[0][cell] = (short) state.candidates(cell);
            if (state.digit(cell) == 0 && domains[0][cell] == 0) {
                return List.of();
            }
        }
        List<Integer> plan = new ArrayList<>();
        if ((!techniques.ac3 || makeArcConsistent(domains[0])) && backtrack(state, 0, meter)) {
            IntStream.of(chosen).limit(blanks).forEach(plan::add);
        }
        return plan;
    }

    /**
     * AC-3. An arc between peers can lose a digit only when its far end is down to that digit, so the queue holds such
     * cells, each standing for all the arcs into it.
     */
    private boolean makeArcConsistent(short[] domain) {
        int queued = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (Integer.bitCount(domain[cell]) == 1) {
                queue[queued++] = cell;
            }
        }
        for (int next = 0; next < queued; next++) {
            int digit = domain[queue[next]];
            for (int peer : PEERS[queue[next]]) {
                boolean hadIt = (domain[peer] & digit) != 0;
                if (!remove(domain, peer, digit)) {
                    return false;
                }
                if (hadIt && Integer.bitCount(domain[peer]) == 1) {
                    queue[queued++] = peer;
                }
            }
        }
        return true;
    }

    private boolean backtrack(SudokuState state, int depth, Meter meter) {
        if (state.blanks() == 0) {
            return true;
        }
        short[] domain = domains[depth];
        int cell = select(state, domain);
        if (techniques.twins && Integer.bitCount(domain[cell]) > 1) {
            if (!removeTwins(domain)) {
                return false;
            }
            cell = select(state, domain);
        }
        for (int rest = domain[cell] & state.candidates(cell); rest != 0 && meter.visit(); rest &= rest - 1) {
            chosen[depth] = SudokuState.move(cell, Integer.numberOfTrailingZeros(rest) + 1);
            state.play(chosen[depth]);
            if (assign(depth, cell, Integer.lowestOneBit(rest)) && backtrack(state, depth + 1, meter)) {
                return true;
            }
            state.undo();
        }
        return false;
    }

    /** The first empty cell, or with MRV the one with the fewest digits left. */
    private int select(SudokuState state, short[] domain) {
        int best = 0;
        int fewest = SIDE + 1;
        for (int cell = 0; cell < CELLS && fewest > 1; cell++) {
            if (domain[cell] == 0) {
                continue;
            }
            if (!techniques.mrv) {
                return cell;
            }
            int left = Integer.bitCount(techniques.forward ? domain[cell] : domain[cell] & state.candidates(cell));
            if (left < fewest) {
                fewest = left;
                best = cell;
            }
        }
        return best;
    }

    /**
     * Makes the next depth's domains. Forward checking takes the digit from the peers, and fails if one has no other.
     */
    private boolean assign(int depth, int cell, int digit) {
        short[] next = domains[depth + 1];
        System.arraycopy(domains[depth], 0, next, 0, CELLS);
        next[cell] = 0;
        if (techniques.forward) {
            for (int peer : PEERS[cell]) {
                if (!remove(next, peer, digit)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Two cells of a unit that are down to the same two digits leave those to no other. */
    private static boolean removeTwins(short[] domain) {
        for (int[] unit : UNITS) {
            for (int a = 0; a < SIDE; a++) {
                int pair = domain[unit[a]];
                for (int b = Integer.bitCount(pair) == 2 ? a + 1 : SIDE; b < SIDE; b++) {
                    if (domain[unit[b]] == pair && !removeFromOthers(domain, unit, a, b)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static boolean removeFromOthers(short[] domain, int[] unit, int a, int b) {
        for (int other = 0; other < SIDE; other++) {
            if (other != a && other != b && !remove(domain, unit[other], domain[unit[a]])) {
                return false;
            }
        }
        return true;
    }

    /** False if that leaves an empty cell with no digit. */
    private static boolean remove(short[] domain, int cell, int digits) {
        int before = domain[cell];
        domain[cell] = (short) (before & ~digits);
        return before == 0 || domain[cell] != 0;
    }
}
