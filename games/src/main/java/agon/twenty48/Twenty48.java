package agon.twenty48;

import static agon.twenty48.Boards.CELLS;
import static agon.twenty48.Boards.SIDE;

import agon.game.AbstractGame;
import agon.game.AbstractGameType;
import agon.game.Conventions;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.GameType;
import agon.game.Milestones;
import agon.game.MoveTimes;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** 2048. Seat 0 slides, and the new tiles come from chance or from an adversary in seat 1. */
public final class Twenty48 extends AbstractGame implements Conventions {
    private static final int LARGEST_TILE = 131_072;
    private static final int STARTING_TILES = 2;
    private static final List<String> NAMES = names();

    /** Who places the new tiles. */
    private enum Spawn {
        RANDOM,
        ADVERSARY
    }

    @AutoService(GameType.class)
    public static final class Type extends AbstractGameType {
        private static final Option<Spawn> SPAWN = Option.choice(
                        "spawn", "who places new tiles: random, or an adversary in seat 1", Spawn.class)
                .orElse("random");

        public Type() {
            super("2048", "Slide and merge tiles for points, until no slide is left.", SPAWN);
        }

        @Override
        public List<String> variants() {
            return List.of("2048:spawn=adversary");
        }

        @Override
        public Game create(Settings settings) {
            return new Twenty48(settings.spec(), settings.get(SPAWN) == Spawn.RANDOM);
        }
    }

    private final int spawner;

    private Twenty48(Spec spec, boolean random) {
        super(spec, random ? 1 : 2, traitsOf(random), NAMES);
        spawner = random ? State.CHANCE : 1;
    }

    /** An adversary's first two tiles are the opening, or agents that don't vary would play one match in every round. */
    private static Traits traitsOf(boolean random) {
        return new Traits(
                Scoring.POINTS, random, Twenty48State.MOVE_CODES, random ? 10_000 : 500, random ? 0 : 2, "monotone");
    }

    /** Points come only while the match lasts, so its end is worse for the slider than any live board. */
    @Override
    public double utility(State over, int seat) {
        return seat == 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    @Override
    public Conventions conventions() {
        return this;
    }

    /** A new tile changes a board so little that the board can be evaluated before it, at a fraction of the cost. */
    @Override
    public boolean evaluatesBeforeChance() {
        return true;
    }

    /** Lines to one board differ only in the order of their tiles, or by a 4 in the place of two 2s. */
    @Override
    public boolean hasSimilarTranspositions() {
        return true;
    }

    @Override
    public State start() {
        return new Twenty48State(spawner, new int[CELLS], STARTING_TILES);
    }

    @Override
    public State parse(String position) {
        return BadInput.at("position " + BadInput.quote(position), () -> {
            String[] parts = position.split(":", 2);
            int[] ranks = readBoard(parts[0]);
            boolean spawnDue = parts.length > 1 && Numbers.whole(parts[1], 0, seats() - 1) == 1;
            State state = new Twenty48State(spawner, ranks, spawnDue ? 1 : 0);
            if (spawnDue && state.moves(new int[traits().moveCodes()], 0) == 0) {
                throw new BadInput("seat 1 has no empty cell to place a tile on");
            }
            return state;
        });
    }

    @Override
    public Map<String, Object> view(State state) {
        Twenty48State tiles = (Twenty48State) state;
        List<List<Integer>> rows = new ArrayList<>(SIDE);
        for (int cell = 0; cell < CELLS; cell += SIDE) {
            rows.add(List.of(tiles.face(cell), tiles.face(cell + 1), tiles.face(cell + 2), tiles.face(cell + 3)));
        }
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("board", rows);
        view.put("score", (long) state.score(0));
        return view;
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return TileFeatures.all();
    }

    /** The slider's points never fall, so it keeps those that it has. */
    @Override
    public OptionalDouble forfeitScore(State state, int seat) {
        return OptionalDouble.of(state.score(seat));
    }

    @Override
    public boolean hasAdversary() {
        return seats() == 2;
    }

    @Override
    public Milestones milestones() {
        return new Milestones(
                IntStream.iterate(2, tile -> tile <= LARGEST_TILE, tile -> 2 * tile)
                        .boxed()
                        .toList(),
                2048);
    }

    @Override
    public int milestone(State end) {
        return TileFeatures.maxTile((Twenty48State) end);
    }

    /** A match has thousands of moves, and an agent uses all its time. A program seldom does, so it gets more. */
    @Override
    public MoveTimes moveTimes() {
        return new MoveTimes(Duration.ofMillis(1), Duration.ofMillis(200));
    }

    private static int[] readBoard(String board) {
        String[] rows = board.split("/", -1);
        if (rows.length != SIDE) {
            throw new BadInput("it should have 4 rows joined by '/', not " + rows.length);
        }
        int[] ranks = new int[CELLS];
        for (int row = 0; row < SIDE; row++) {
            String[] faces = rows[row].split(",", -1);
            if (faces.length != SIDE) {
                throw new BadInput("row " + (row + 1) + " should have 4 numbers joined by ',', not " + faces.length);
            }
            for (int column = 0; column < SIDE; column++) {
                String face = faces[column];
                ranks[SIDE * row + column] = BadInput.at(square(SIDE * row + column), () -> readRank(face));
            }
        }
        return ranks;
    }

    private static int readRank(String text) {
        long face = Numbers.whole(text, 0, LARGEST_TILE);
        if (face == 1 || Long.bitCount(face) > 1) {
            throw new BadInput(face + " is not a tile: write 0 for an empty cell, or 2, 4, 8 and so on");
        }
        return face == 0 ? 0 : Long.numberOfTrailingZeros(face);
    }

    private static List<String> names() {
        List<String> names = new ArrayList<>(List.of("up", "down", "left", "right"));
        for (int cell = 0; cell < CELLS; cell++) {
            names.add("2@".concat(square(cell)));
            names.add("4@".concat(square(cell)));
        }
        return List.copyOf(names);
    }

    private static String square(int cell) {
        return new String(new char[] {(char) ('a' + cell % SIDE), (char) ('1' + cell / SIDE)});
    }
}
