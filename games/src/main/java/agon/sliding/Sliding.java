package agon.sliding;

import agon.game.Evaluator;
import agon.game.State;
import agon.grid.Grid;
import agon.puzzle.BoardNotation;
import agon.puzzle.PackedPuzzle;
import agon.puzzle.Reversible;
import agon.puzzle.Shuffles;
import agon.spec.BadInput;
import agon.spec.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The rules of sliding tiles. A move names the way that the blank goes. */
public final class Sliding extends PackedPuzzle implements Reversible, BoardNotation {
    private static final List<String> NAMES = List.of("up", "down", "left", "right");
    private static final int[] COLUMN_STEPS = {0, 0, -1, 1};
    private static final int[] ROW_STEPS = {-1, 1, 0, 0};
    private static final int WAYS = 4;
    private static final long EVERY_CELL = 0x1111_1111_1111_1111L;

    private final Grid grid;
    private final Goal goal;
    private final long packedGoal;

    /** For each cell and move, the cell that the blank goes to, or {@link Grid#NONE}. */
    private final int[] neighbours;

    Sliding(Settings settings, Goal goal) {
        super(settings, NAMES, "manhattan");
        this.goal = goal;
        grid = goal.grid;
        packedGoal = pack(goal.tiles);
        neighbours = IntStream.range(0, WAYS * grid.squares())
                .map(i -> grid.step(i / WAYS, COLUMN_STEPS[i % WAYS], ROW_STEPS[i % WAYS]))
                .toArray();
    }

    static int tile(long position, int cell) {
        return (int) (position >>> (4 * cell)) & 0xF;
    }

    Goal goal() {
        return goal;
    }

    @Override
    protected boolean isGoal(long position) {
        return position == packedGoal;
    }

    @Override
    protected int moves(long position, int[] out, int from) {
        int blank = blank(position);
        int end = from;
        for (int move = 0; move < WAYS; move++) {
            if (neighbours[WAYS * blank + move] != Grid.NONE) {
                out[end++] = move;
            }
        }
        return end;
    }

    @Override
    protected long after(long position, int move) {
        int blank = blank(position);
        int cell = neighbours[WAYS * blank + move];
        long tile = tile(position, cell);
        return position ^ (tile << (4 * cell)) ^ (tile << (4 * blank));
    }

    @Override
    public int reverse(int move) {
        return move ^ 1;
    }

    @Override
    public State fromGoal() {
        return endlessAt(packedGoal);
    }

    /** Always the same shuffle. Tournaments draw their own. */
    @Override
    public State start() {
        return at(pack(shuffle(new Random(1))));
    }

    @Override
    public State parse(String position) {
        return BadInput.at("position " + BadInput.quote(position), () -> {
            int[] tiles = Arrangements.read(position, grid);
            goal.requireReachableFrom(tiles);
            return at(pack(tiles));
        });
    }

    @Override
    public Optional<String> drawPosition(RandomGenerator random) {
        return Optional.of(Arrangements.write(shuffle(random), grid));
    }

    @Override
    public Map<String, Object> view(State state) {
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("board", Arrangements.rows(unpack(position(state)), grid));
        view.put("goal", Arrangements.rows(goal.tiles, grid));
        view.put("moves", movesMade(state));
        return view;
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        Map<String, Supplier<Evaluator>> features = new LinkedHashMap<>();
        features.put("misplaced", () -> DistanceEstimates.misplaced(goal));
        features.put("manhattan", () -> DistanceEstimates.manhattan(goal));
        features.put("conflicts", () -> DistanceEstimates.conflicts(goal));
        return features;
    }

    @Override
    public Map<Integer, String> boardsIn(String line) {
        return Arrangements.boardsIn(line, grid);
    }

    @Override
    public Optional<String> rowIn(String line) {
        return Arrangements.rowIn(line, grid);
    }

    @Override
    public int rows() {
        return grid.height();
    }

    /** The lowest cell that holds 0. Those beyond a small board do too, but they come later. */
    private static int blank(long position) {
        return Long.numberOfTrailingZeros((position - EVERY_CELL) & ~position & (EVERY_CELL << 3)) / 4;
    }

    /** Every solvable arrangement but the goal is equally likely. */
    private int[] shuffle(RandomGenerator random) {
        int[] tiles;
        do {
            tiles = Shuffles.of(grid.squares(), random);
        } while (!goal.isReachableFrom(tiles) || pack(tiles) == packedGoal);
        return tiles;
    }

    private int[] unpack(long position) {
        return IntStream.range(0, grid.squares())
                .map(cell -> tile(position, cell))
                .toArray();
    }

    private static long pack(int[] tiles) {
        long position = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            position |= (long) tiles[cell] << (4 * cell);
        }
        return position;
    }
}
