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

    /** So few moves are quicker to list than to count through. */
    private static final int FEW_BLANKS = 16;

    private final TicTacToe game;

    /** The sets of each seat's squares, with a bit for each square. The two seats' words alternate. */
    private final long[] marks;

    /** The set of all squares. */
    private final long[] board;

    /** The squares in the order in which they were marked. */
    private final short[] played;

    private int plies;
    private int turn;
    private int winner = NOBODY;

    /** A large board has these only once a heuristic has asked for them, since its squares lie on many lines. */
    private @Nullable LineCounts lineCounts;

    /** These too are made on demand. They catch up with the moves only when they are read. */
    private @Nullable ShapeBoard shapes;

    /** The empty board. */
    TicTacToeState(TicTacToe game) {
        this.game = game;
        played = new short[game.grid().squares()];
        board = new long[(played.length + Long.SIZE - 1) / Long.SIZE];
        marks = new long[2 * board.length];
        for (int word = 0; word < board.length; word++) {
            board[word] = -1L >>> Math.max(0, (word + 1) * Long.SIZE - played.length);
        }
        lineCounts = board.length == 1 ? new LineCounts(game.lines()) : null;
    }

    @Override
    public int seat() {
        return winner != NOBODY || plies == played.length ? OVER : turn;
    }

    @Override
    public int moves(int[] out, int from) {
        int next = from;
        for (int word = 0; word < board.length && winner == NOBODY; word++) {
            for (long left = free(word); left != 0; left &= left - 1) {
                out[next++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
            }
        }
        return next;
    }

    @Override
    public int randomMove(int[] scratch, RandomGenerator random) {
        if (blanks() <= FEW_BLANKS) {
            return State.super.randomMove(scratch, random);
        }
        int index = random.nextInt(blanks());
        int word = 0;
        while (index >= Long.bitCount(free(word))) {
            index -= Long.bitCount(free(word++));
        }
        return word * Long.SIZE + Bits.select(free(word), index);
    }

    @Override
    public void play(int square) {
        toggle(square);
        played[plies++] = (short) square;
        if (lineCounts != null ? lineCounts.completesLine(turn, square) : completesLine(square)) {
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
        TicTacToeState copy = new TicTacToeState(game);
        for (int ply = 0; ply < plies; ply++) {
            copy.setTurn(owner(played[ply]));
            copy.play(played[ply]);
        }
        copy.setTurn(turn);
        return copy;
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
        return has(0, square) ? 0 : has(1, square) ? 1 : NOBODY;
    }

    boolean isFree(int square) {
        return (free(square >> 6) & (1L << square)) != 0;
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
        if (shapes != null && shapes.marks() == plies - 1) {
            return Star.threat(shapes.star(turn, shapes.cell(square))) == Star.FIVE;
        }
        WinningLines lines = game.lines();
        for (int axis = 0; axis < WinningLines.AXES.length; axis++) {
            if (run(lines.ray(square, 2 * axis)) + 1 + run(lines.ray(square, 2 * axis + 1)) >= lines.k()) {
                return true;
            }
        }
        return false;
    }

    /** How many of the first squares of a ray belong to the seat to move. */
    private int run(int[] ray) {
        int count = 0;
        while (count < ray.length && has(turn, ray[count])) {
            count++;
        }
        return count;
    }

    private boolean has(int seat, int square) {
        return (marks(seat, square >> 6) & (1L << square)) != 0;
    }

    private long free(int word) {
        return board[word] ^ marks(0, word) ^ marks(1, word);
    }

    private void toggle(int square) {
        marks[2 * (square >> 6) + turn] ^= 1L << square;
    }
}
