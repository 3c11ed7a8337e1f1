package agon.isolation;

import agon.game.AbstractGame;
import agon.game.Evaluator;
import agon.game.ExactKeys;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Tactics;
import agon.game.Traits;
import agon.grid.Bits;
import agon.grid.Grid;
import agon.grid.Squares;
import agon.grid.Symmetry;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One variant of Isolation. A seat's move is the number of a square, and chance moves are numbered after those. */
public final class Isolation extends AbstractGame {
    private static final String CHANCE_MARK = "@";

    private final Grid grid;
    private final Piece piece;
    private final Squares board;
    private final Squares open;
    private final Squares light;
    private final Slip slip;
    private final Movement movement;

    Isolation(Spec spec, Grid grid, Piece piece, int seats, Squares blocked, double slipChance) {
        super(spec, seats, traitsOf(grid, seats, blocked, slipChance > 0), names(grid, slipChance > 0));
        this.grid = grid;
        this.piece = piece;
        board = grid.where(square -> true);
        open = grid.where(square -> !blocked.contains(square));
        light = grid.where(square -> (grid.row(square) + grid.column(square)) % 2 == 0);
        slip = new Slip(grid, slipChance);
        movement = piece == Piece.QUEEN ? new QueenMoves(grid) : new KnightMoves(grid);
    }

    private static Traits traitsOf(Grid grid, int seats, Squares blocked, boolean sloppy) {
        // Searching agents use about two thirds of the board.
        int typicalMoves = Math.max(1, (grid.squares() - blocked.count()) * 2 / 3 / seats);
        return new Traits(Scoring.SHARES, sloppy, grid.squares() * (sloppy ? 2 : 1), typicalMoves, seats, "improved");
    }

    private static List<String> names(Grid grid, boolean sloppy) {
        List<String> names = new ArrayList<>(grid.names());
        if (sloppy) {
            grid.names().forEach(landing -> names.add(CHANCE_MARK + landing));
        }
        return names;
    }

    @Override
    public State start() {
        IsolationState state = new IsolationState(this, open, PackedStatus.START);
        state.skipStuckSeats();
        return state;
    }

    @Override
    public State parse(String position) {
        return new PositionReader(this, position).state();
    }

    @Override
    public Map<String, Object> view(State state) {
        IsolationState now = (IsolationState) state;
        char[] cells = new char[grid.squares()];
        for (int square = 0; square < cells.length; square++) {
            cells[square] = Bits.contains(now.freeLow(), now.freeHigh(), square) ? '.' : '#';
        }
        @Nullable String[] positions = new String[seats()];
        for (int seat = 0; seat < positions.length; seat++) {
            if (now.place(seat) != Grid.NONE) {
                cells[now.place(seat)] = Character.forDigit(seat, 10);
                positions[seat] = grid.name(now.place(seat));
            }
        }
        Map<String, Object> view = new LinkedHashMap<>(4);
        view.put("board", grid.draw(square -> cells[square]));
        view.put("positions", Arrays.asList(positions));
        return view;
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return new IsolationFeatures(this).all();
    }

    @Override
    public long canonicalKey(State state) {
        long least = Long.MAX_VALUE;
        for (Symmetry symmetry : grid.symmetries()) {
            least = Math.min(least, ((IsolationState) state).key(symmetry));
        }
        return least;
    }

    @Override
    public Tactics tactics() {
        return isDuel() ? new IsolationTactics(this) : Tactics.NONE;
    }

    @Override
    public Optional<ExactKeys> exactKeys() {
        return isDuel() ? Optional.of(new IsolationKeys(this)) : Optional.empty();
    }

    /** Whether there are two seats and no slips, the game for which results are exact. */
    public boolean isDuel() {
        return seats() == 2 && !traits().chance();
    }

    public Grid grid() {
        return grid;
    }

    public Piece piece() {
        return piece;
    }

    /** Every square. */
    Squares board() {
        return board;
    }

    /** The squares that are free at the start. */
    Squares open() {
        return open;
    }

    /** The squares of a1's colour on a chessboard. */
    Squares light() {
        return light;
    }

    Slip slip() {
        return slip;
    }

    Movement movement() {
        return movement;
    }
}
