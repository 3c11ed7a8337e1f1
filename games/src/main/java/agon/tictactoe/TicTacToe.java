package agon.tictactoe;

import agon.game.AbstractGame;
import agon.game.Evaluator;
import agon.game.ExactKeys;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Tactics;
import agon.game.Traits;
import agon.grid.Diagram;
import agon.grid.Grid;
import agon.grid.Symmetry;
import agon.spec.BadInput;
import agon.spec.Spec;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The rules of one size of tic-tac-toe. A move is the number of a square. */
public final class TicTacToe extends AbstractGame {
    /** A line with one more mark counts this many times as much in {@code own_potential}. */
    private static final double GROWTH = 4;

    private final Grid grid;
    private final WinningLines lines;

    TicTacToe(Spec spec, Grid grid, int k) {
        super(spec, 2, traitsOf(grid.squares(), k), grid.names());
        this.grid = grid;
        lines = new WinningLines(grid, k);
    }

    private static Traits traitsOf(int squares, int k) {
        int typicalMoves = Math.min((squares + 1) / 2, 3 * k);
        return new Traits(Scoring.SHARES, false, squares, typicalMoves, Math.min(2, k - 1), "lines");
    }

    @Override
    public State start() {
        return new TicTacToeState(this);
    }

    @Override
    public State parse(String position) {
        Diagram diagram = Diagram.parse(position, grid, ".XO", seats());
        TicTacToeState state = new TicTacToeState(this);
        for (int square = 0; square < grid.squares(); square++) {
            int owner = "XO".indexOf(diagram.cells().charAt(square));
            if (owner >= 0) {
                state.setTurn(owner);
                state.play(square);
            }
        }
        state.setTurn(diagram.turnOfCrossesAndNoughts());
        if (state.lineCounts().hasWon(0) && state.lineCounts().hasWon(1)) {
            throw new BadInput("X and O both have " + lines.k() + " in a line");
        }
        return state;
    }

    @Override
    public Map<String, Object> view(State state) {
        return Map.of("board", grid.draw(square -> ".XO".charAt(((TicTacToeState) state).owner(square) + 1)));
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        Map<String, Supplier<Evaluator>> features = new LinkedHashMap<>();
        addPair(features, "lines", marks -> 1);
        addPair(features, "threats", marks -> marks == lines.k() - 1 ? 1 : 0);
        addPair(features, "potential", marks -> marks == 0 ? 0 : StrictMath.pow(GROWTH, marks - 1));
        features.put("blanks", () -> (state, seat) -> ((TicTacToeState) state).blanks());
        features.put("ply", () -> (state, seat) -> grid.squares() - ((TicTacToeState) state).blanks());
        return features;
    }

    private void addPair(Map<String, Supplier<Evaluator>> features, String name, IntToDoubleFunction weight) {
        double[] weights =
                IntStream.rangeClosed(0, lines.k()).mapToDouble(weight).toArray();
        features.put(
                "own_" + name,
                () -> (state, seat) -> ((TicTacToeState) state).lineCounts().weigh(seat, weights));
        features.put(
                "opp_" + name,
                () -> (state, seat) -> ((TicTacToeState) state).lineCounts().weigh(1 - seat, weights));
    }

    @Override
    public Tactics tactics() {
        Tactics usual = new TicTacToeTactics(lines, grid.squares());
        return isGomoku() ? new GomokuTactics(usual, new Threats(grid.squares())) : usual;
    }

    @Override
    public Optional<ExactKeys> exactKeys() {
        return Optional.of(new TicTacToeTactics(lines, grid.squares()));
    }

    @Override
    public long canonicalKey(State state) {
        long least = Long.MAX_VALUE;
        for (Symmetry symmetry : grid.symmetries()) {
            least = Math.min(least, ((TicTacToeState) state).key(symmetry));
        }
        return least;
    }

    /** Whether this is five in a row, on a board that a {@link ShapeBoard} can hold. */
    boolean isGomoku() {
        return lines.k() == Shape.REACH + 1 && grid.height() <= ShapeBoard.MAX_SIDE;
    }

    Grid grid() {
        return grid;
    }

    WinningLines lines() {
        return lines;
    }
}
