package agon.twenty48.champion;

import static agon.twenty48.Boards.CELLS;

import agon.game.State;
import agon.spec.InputFiles;
import agon.twenty48.Boards;
import agon.twenty48.Twenty48State;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The best slide in positions with five or six different large tiles. Until a chain of merges reaches them, such tiles
 * are only walls. So they are renumbered from 16384 down, and what was solved on the way to 32768 serves at every stage.
 */
final class EndgameTable {
    /** The ranks of the large tiles, which are 512 and above, as a set. */
    private static final int LARGE = -1 << 9;

    private static final int FEWEST_LARGE = 5;
    private static final int MOST_LARGE = 6;
    private static final int RANK_OF_16384 = 14;
    private static final int VIEWS = 8;

    /** The bundled table has a class of its own, so that it is read only when it is first needed. */
    private static final class Bundled {
        static final EndgameTable TABLE = InputFiles.bundled(EndgameTable.class, "2048.endgames", EndgameTable::read)
                .orElseThrow();
    }

    /** Renumbered positions in their standard views, in ascending order. */
    private final long[] positions;

    private final byte[] directions;

    private EndgameTable(long[] positions, byte[] directions) {
        this.positions = positions;
        this.directions = directions;
    }

    static EndgameTable bundled() {
        return Bundled.TABLE;
    }

    /** The best slide, or {@link State#NO_MOVE} if the table doesn't have the position. */
    int slide(Twenty48State state) {
        long position = renumbered(state::rank);
        if (position == 0) {
            return State.NO_MOVE;
        }
        int view = standardView(position);
        int index = Arrays.binarySearch(positions, view(position, view));
        if (index < 0) {
            return State.NO_MOVE;
        }
        long afterstate = Boards.slide(positions[index], directions[index]);
        return Boards.direction(position, fromView(afterstate, view));
    }

    /** Collects the slides of a new table. */
    static final class Builder {
        private final BoardMap directions = new BoardMap(0);

        /** Adds a position with the afterstate of its best slide, unless no board would be looked up as that position. */
        void add(long position, long afterstate) {
            int view = standardView(position);
            long standard = view(position, view);
            if (renumbered(cell -> Boards.rank(position, cell)) == position && !directions.contains(standard)) {
                directions.add(standard, Boards.direction(standard, view(afterstate, view)));
            }
        }

        /** Writes the count, each position as its step from the one before at seven bits a byte, and then the slides. */
        void write(OutputStream file) throws IOException {
            long[] positions = directions.boards();
            Arrays.sort(positions);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            writeNumber(positions.length, bytes);
            for (int i = 0; i < positions.length; i++) {
                writeNumber(positions[i] - (i == 0 ? 0 : positions[i - 1]), bytes);
            }
            for (long position : positions) {
                bytes.write((int) directions.get(position));
            }
            try (OutputStream out = new GZIPOutputStream(file)) {
                bytes.writeTo(out);
            }
        }
    }

    static EndgameTable read(InputStream file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(new GZIPInputStream(file).readAllBytes());
        long[] positions = new long[(int) readNumber(bytes)];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = readNumber(bytes) + (i == 0 ? 0 : positions[i - 1]);
        }
        byte[] directions = new byte[positions.length];
        bytes.get(directions);
        return new EndgameTable(positions, directions);
    }

    /** A byte's highest bit says that another byte follows. */
    private static void writeNumber(long number, ByteArrayOutputStream bytes) {
        long rest = number;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes.write((int) rest | 0x80);
        }
        bytes.write((int) rest);
    }

    private static long readNumber(ByteBuffer bytes) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes.get();
            number |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return number;
            }
        }
    }

    /** The packed board, or 0 if it has too few or too many large tiles. Equal tiles stay equal, and others unequal. */
    private static long renumbered(IntUnaryOperator rankOfCell) {
        int large = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            large |= (1 << rankOfCell.applyAsInt(cell)) & LARGE;
        }
        if (Integer.bitCount(large) < FEWEST_LARGE || Integer.bitCount(large) > MOST_LARGE) {
            return 0;
        }
        long board = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int rank = rankOfCell.applyAsInt(cell);
            long shown = (large & (1 << rank)) == 0 ? rank : RANK_OF_16384 - Integer.bitCount(large >> (rank + 1));
            board |= shown << (4 * cell);
        }
        return board;
    }

    /** Which of a board's rotations and reflections is the largest as a number. */
    private static int standardView(long board) {
        int standard = 0;
        for (int view = 1; view < VIEWS; view++) {
            standard = Long.compareUnsigned(view(board, view), view(board, standard)) > 0 ? view : standard;
        }
        return standard;
    }

    static long inStandardView(long board) {
        return view(board, standardView(board));
    }

    private static long view(long board, int view) {
        return reflected((view & 4) == 0 ? board : Boards.transpose(board), view);
    }

    private static long fromView(long board, int view) {
        return (view & 4) == 0 ? reflected(board, view) : Boards.transpose(reflected(board, view));
    }

    private static long reflected(long board, int view) {
        long mirrored = (view & 1) == 0 ? board : Boards.mirror(board);
        return (view & 2) == 0 ? mirrored : Boards.flip(mirrored);
    }
}
