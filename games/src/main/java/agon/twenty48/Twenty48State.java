package agon.twenty48;

import static agon.twenty48.Boards.CELLS;
import static agon.twenty48.Boards.DIRECTIONS;
import static agon.twenty48.Boards.SIDE;

import agon.game.Hashes;
import agon.game.State;
import java.util.Arrays;

/**
 * A position of 2048. Moves 0 to 3 are the slides of {@link Boards}, and then come two spawns for each cell.
 *
 * <p>A rank has five bits: four in a packed board, and a fifth that only tiles past 32768 use.
 */
public final class Twenty48State implements State {
    static final int MOVE_CODES = DIRECTIONS + 2 * CELLS;

    private static final int FRAME = 3;
    private static final long SPAWN_SALT = Hashes.mix(1);
    private static final long HAS_RIGHT_NEIGHBOUR = 0x0111_0111_0111_0111L;
    private static final long HAS_LOWER_NEIGHBOUR = 0x0000_1111_1111_1111L;

    /** The seat that places tiles: chance or an adversary. */
    private final int spawner;

    private long low;
    private long high;
    private long points;
    private int spawnsDue;

    private final int[] line = new int[SIDE];
    private long[] history = new long[16 * FRAME];
    private int saved;

    Twenty48State(int spawner, int[] ranks, int spawnsDue) {
        this.spawner = spawner;
        this.spawnsDue = spawnsDue;
        for (int cell = 0; cell < ranks.length; cell++) {
            put(cell, ranks[cell]);
        }
    }

    static int spawn(int cell, int rank) {
        return DIRECTIONS + 2 * cell + rank - 1;
    }

    public int rank(int cell) {
        return Boards.rank(low, cell) | Boards.rank(high, cell) << 4;
    }

    /** The number on a cell's tile, or 0. */
    public int face(int cell) {
        return 1 << rank(cell) & ~1;
    }

    public int emptyCells() {
        return Long.bitCount(Boards.empty(low | high));
    }

    /** Whether {@link #packed} is this very board, and {@link Boards} slides it exactly. */
    public boolean fitsPacked() {
        return high == 0 && Long.bitCount(Boards.empty(~low)) < 2;
    }

    /** The board for {@link Boards}, after a {@link Downgrade} if any tile is past 32768. */
    public long packed() {
        return high == 0 ? low : Downgrade.pack(this);
    }

    @Override
    public int seat() {
        if (spawnsDue > 0) {
            return spawner;
        }
        return canSlide() ? 0 : OVER;
    }

    @Override
    public int moves(int[] out, int from) {
        return spawnsDue > 0 ? spawns(out, from) : slides(out, from);
    }

    @Override
    public double probability(int move) {
        return Spawns.probability(emptyCells(), 1 + (move & 1));
    }

    @Override
    public void play(int move) {
        save();
        if (move >= DIRECTIONS) {
            int cell = (move - DIRECTIONS) >> 1;
            low |= Spawns.on(1L << (4 * cell), 1 + (move & 1));
            spawnsDue--;
            return;
        }
        if (fitsPacked()) {
            points += Boards.points(low, move);
            low = Boards.slide(low, move);
        } else {
            slideLineByLine(move);
        }
        spawnsDue = 1;
    }

    @Override
    public void undo() {
        saved -= FRAME;
        low = history[saved];
        high = history[saved + 1];
        points = history[saved + 2] >>> 2;
        spawnsDue = (int) history[saved + 2] & 3;
    }

    @Override
    public long key() {
        return key(high == 0 ? low : Hashes.combine(high, low), spawnsDue);
    }

    /** The key of a position whose tiles fit a packed board. */
    static long key(long board, int spawnsDue) {
        return Hashes.mix(board ^ SPAWN_SALT * (spawnsDue + 1));
    }

    @Override
    public double score(int seat) {
        return (double) (seat == 0 ? points : -points);
    }

    @Override
    public State copy() {
        Twenty48State copy = new Twenty48State(spawner, new int[0], spawnsDue);
        copy.low = low;
        copy.high = high;
        copy.points = points;
        return copy;
    }

    private void save() {
        if (saved == history.length) {
            history = Arrays.copyOf(history, 2 * saved);
        }
        history[saved] = low;
        history[saved + 1] = high;
        history[saved + 2] = points << 2 | spawnsDue;
        saved += FRAME;
    }

    private boolean canSlide() {
        if (Boards.empty(low | high) != 0) {
            return (low | high) != 0;
        }
        return ((sameAsCell(1) & HAS_RIGHT_NEIGHBOUR) | (sameAsCell(SIDE) & HAS_LOWER_NEIGHBOUR)) != 0;
    }

    /** The set of cells whose rank is that of the cell so many further on. */
    private long sameAsCell(int further) {
        return Boards.empty((low ^ low >>> (4 * further)) | (high ^ high >>> (4 * further)));
    }

    /** A slide is legal if a tile has an empty cell or its twin beside it on that side. */
    private int slides(int[] out, int from) {
        long empty = Boards.empty(low | high);
        long tiles = empty ^ Boards.EVERY_CELL;
        long twinBelow = sameAsCell(SIDE) & tiles;
        long twinRight = sameAsCell(1) & tiles;
        int end = list(Boards.UP, (twinBelow | (empty & tiles >>> 16)) & HAS_LOWER_NEIGHBOUR, out, from);
        end = list(Boards.DOWN, (twinBelow | (tiles & empty >>> 16)) & HAS_LOWER_NEIGHBOUR, out, end);
        end = list(Boards.LEFT, (twinRight | (empty & tiles >>> 4)) & HAS_RIGHT_NEIGHBOUR, out, end);
        return list(Boards.RIGHT, (twinRight | (tiles & empty >>> 4)) & HAS_RIGHT_NEIGHBOUR, out, end);
    }

    /** Lists a slide if any cell allows it. A branch would be mispredicted too often. */
    private static int list(int direction, long cells, int[] out, int end) {
        out[end] = direction;
        return end + (int) (-cells >>> 63);
    }

    private int spawns(int[] out, int from) {
        int count = emptyCells();
        int end = from;
        for (long empty = Boards.empty(low | high); empty != 0; empty &= empty - 1) {
            int cell = Long.numberOfTrailingZeros(empty) >> 2;
            out[end + count] = spawn(cell, 2);
            out[end++] = spawn(cell, 1);
        }
        return end + count;
    }

    private void slideLineByLine(int direction) {
        for (int index = 0; index < SIDE; index++) {
            for (int i = 0; i < SIDE; i++) {
                line[i] = rank(cell(direction, index, i));
            }
            points += Boards.slideLine(line);
            for (int i = 0; i < SIDE; i++) {
                put(cell(direction, index, i), line[i]);
            }
        }
    }

    /** The cell of a row or column that is {@code distance} from the edge that tiles slide to. */
    private static int cell(int direction, int index, int distance) {
        int along = direction == Boards.UP || direction == Boards.LEFT ? distance : SIDE - 1 - distance;
        return direction < Boards.LEFT ? SIDE * along + index : SIDE * index + along;
    }

    private void put(int cell, int rank) {
        long others = ~(0xFL << (4 * cell));
        low = (low & others) | (long) (rank & 0xF) << (4 * cell);
        high = (high & others) | (long) (rank >> 4) << (4 * cell);
    }
}
