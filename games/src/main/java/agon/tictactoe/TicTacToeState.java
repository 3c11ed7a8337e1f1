package agon.tictactoe;

import agon.game.Hashes;
import agon.game.State;
import agon.grid.Bits;
import agon.grid.Symmetry;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The marks of both seats. Seat 0 is X. */
final class TicTacToeState implements State {
    private static final int NOBODY = -1;

    private final TicTacToe game;
    private final PaddedGrid padded;

    /** 1 for a cross, 2 for a nought, and otherwise 0. */
    private final byte[] cells;

    /** The set of free squares, with a bit for each. */
    private final long[] free;

    /** The sets of each seat's squares, whose words alternate. */
    private final long[] marks;

    /** The squares in the order in which they were marked. */
    private final short[] played;

    private int plies;
    private int turn;
    private int winner = NOBODY;

    /** These are kept only once a search has asked for them, since a random playout is twice as fast without. */
    private @Nullable LineCounts lineCounts;

    /** These too are made on demand. They catch up with the moves only when they are read. */
    private @Nullable ShapeBoard shapes;

    /** The empty board. */
    TicTacToeState(TicTacToe game) {
        this.game = game;
        padded = game.padded();
        cells = new byte[padded.length()];
        played = new short[game.grid().squares()];
        free = new long[(played.length + Long.SIZE - 1) / Long.SIZE];
        marks = new long[2 * free.length];
        for (int word = 0; word < free.length; word++) {
            free[word] = -1L >>> Math.max(0, (word + 1) * Long.SIZE - played.length);
        }
    }

    private TicTacToeState(TicTacToeState original) {
        game = original.game;
        padded = original.padded;
        cells = original.cells.clone();
        played = original.played.clone();
        free = original.free.clone();
        marks = original.marks.clone();
        plies = original.plies;
        turn = original.turn;
        winner = original.winner;
    }

    @Override
    public int seat() {
        return winner != NOBODY || plies == played.length ? OVER : turn;
    }

    @Override
    public int moves(int[] out, int from) {
        int next = from;
        for (int word = 0; word < free.length && winner == NOBODY; word++) {
            for (long left = free[word]; left != 0; left &= left - 1) {
                out[next++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            }
        }
        return next;
    }

    @Override
    public int randomMove(int[] scratch, RandomGenerator random) {
        int index = random.nextInt(blanks());
        int word = 0;
        while (index >= Long.bitCount(free[word])) {
            index -= Long.bitCount(free[word++]);
        }
        return word * Long.SIZE + Bits.select(free[word], index);
    }

    @Override
    public void play(int square) {
        toggle(square);
        played[plies++] = (short) square;
        if (lineCounts != null) {
            lineCounts.mark(turn, square, 1);
        }
        if (lineCounts != null ? lineCounts.hasWon(turn) : completesLine(square)) {
            winner = turn;
        }
        turn = 1 - turn;
    }

    @Override
    public void undo() {
        turn = 1 - turn;
        int square = played[--plies];
        toggle(square);
        if (lineCounts != null) {
            lineCounts.mark(turn, square, -1);
        }
        if (shapes != null && shapes.marks() > plies) {
            shapes.unmark(turn, shapes.cell(square));
        }
        winner = NOBODY;
    }

    @Override
    public long key() {
        long key = seat();
        for (int word = 0; word < marks.length; word++) {
            key += Hashes.combine(word, marks[word]);
        }
        return Hashes.mix(key);
    }

    @Override
    public double score(int seat) {
        if (winner == NOBODY) {
            return seat() == OVER ? 0.5 : 0;
        }
        return seat == winner ? 1 : 0;
    }

    @Override
    public State copy() {
        return new TicTacToeState(this);
    }

    /** Gives a seat the turn, for setting up a drawn position. */
    void setTurn(int seat) {
        turn = seat;
    }

    LineCounts lineCounts() {
        return lineCounts != null ? lineCounts : countLines();
    }

    /** Only for a game that {@linkplain TicTacToe#isGomoku is Gomoku}. */
    ShapeBoard shapes() {
        if (shapes == null) {
            shapes = new ShapeBoard(game.grid());
        }
        for (int ply = shapes.marks(); ply < plies; ply++) {
            shapes.mark(owner(played[ply]), shapes.cell(played[ply]));
        }
        return shapes;
    }

    /** A hash of the position's image. Unlike {@link #key()}, it takes no longer on a large board with few marks. */
    long key(Symmetry symmetry) {
        long key = seat();
        for (int ply = 0; ply < plies; ply++) {
            key += Hashes.combine(owner(played[ply]), symmetry.apply(played[ply]));
        }
        return Hashes.mix(key);
    }

    /** One word of the set of a seat's squares. */
    long marks(int seat, int word) {
        return marks[2 * word + seat];
    }

    /** The seat that has marked a square, or a negative number. */
    int owner(int square) {
        return cells[padded.cell(square)] - 1;
    }

    int blanks() {
        return played.length - plies;
    }

    private LineCounts countLines() {
        lineCounts = new LineCounts(game.lines());
        for (int ply = 0; ply < plies; ply++) {
            lineCounts.mark(owner(played[ply]), played[ply], 1);
        }
        return lineCounts;
    }

    private boolean completesLine(int square) {
        int cell = padded.cell(square);
        for (int axis = 0; axis < WinningLines.AXES.length; axis++) {
            int step = padded.step(axis);
            if (run(cell, step) + 1 + run(cell, -step) >= game.lines().k()) {
                return true;
            }
        }
        return false;
    }

    /** How many marks like the one in this cell follow it. */
    private int run(int cell, int step) {
        int count = 0;
        for (int next = cell + step; cells[next] == cells[cell]; next += step) {
            count++;
        }
        return count;
    }

    private void toggle(int square) {
        cells[padded.cell(square)] ^= (byte) (turn + 1);
        free[square / Long.SIZE] ^= 1L << square;
        marks[square / Long.SIZE * 2 + turn] ^= 1L << square;
    }
}
