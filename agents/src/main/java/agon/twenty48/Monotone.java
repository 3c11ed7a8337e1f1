package agon.twenty48;

import static agon.twenty48.Boards.ROWS;
import static agon.twenty48.Boards.row;

import agon.agent.Meter;
import agon.game.State;

/** Judges a board as the sum of its four rows and four columns, each looked up in a table of {@link LineWeights}. */
public final class Monotone extends SpawnKernel {
    private static final class Fitted {
        static final Monotone SHARED = new Monotone(LineWeights.FITTED);
    }

    private final int[] lines = new int[ROWS];
    private final int lost;

    public Monotone(LineWeights weights) {
        for (int row = 0; row < ROWS; row++) {
            lines[row] = weights.value(Boards.ranks(row));
        }
        lost = (int) -weights.loss();
    }

    static Monotone fitted() {
        return Fitted.SHARED;
    }

    @Override
    public double value(State state, int seat) {
        return value(((Twenty48State) state).packed());
    }

    @Override
    public double end(State over) {
        return lost;
    }

    @Override
    protected double sumOfBest(Twenty48State chance, long spawns, Meter meter) {
        long board = chance.packed();
        long sum = 0;
        int nodes = 0;
        for (long left = spawns; left != 0; left &= left - 1) {
            long rows = board | Long.lowestOneBit(left);
            long columns = Boards.transpose(rows);
            long a = Boards.left(rows), b = Boards.right(rows), c = Boards.left(columns), d = Boards.right(columns);
            int ma = moved(a, rows), mb = moved(b, rows), mc = moved(c, columns), md = moved(d, columns);
            nodes += 1 - ma - mb - mc - md;
            sum += lost
                    + Math.max(
                            Math.max((value(a) - lost) & ma, (value(b) - lost) & mb),
                            Math.max((value(c) - lost) & mc, (value(d) - lost) & md));
        }
        meter.add(nodes);
        return (double) sum;
    }

    private static int moved(long slid, long board) {
        long change = slid ^ board;
        return (int) ((change | -change) >> 63);
    }

    private int value(long board) {
        return rows(board) + rows(Boards.transpose(board));
    }

    private int rows(long board) {
        return lines[row(board, 0)] + lines[row(board, 1)] + lines[row(board, 2)] + lines[row(board, 3)];
    }
}
