package agon.isolation;

import agon.grid.Diagram;
import agon.grid.Grid;
import agon.grid.Squares;
import agon.spec.BadInput;
import java.util.stream.IntStream;

/** Reads a diagram, and works out what it doesn't show: whose turn it is, and whether a missing seat is out. */
final class PositionReader {
    private final Isolation game;
    private final Grid grid;
    private final Diagram diagram;
    private final Squares free;

    /** How many seats have a piece on the board. */
    private final int pieces;

    /** How many squares have been landed on. */
    private final int landings;

    PositionReader(Isolation game, String position) {
        this.game = game;
        grid = game.grid();
        diagram = Diagram.parse(position, grid, ".#" + "0123".substring(0, game.seats()), game.seats());
        free = grid.where(square -> cell(square) == '.');
        pieces = grid.where(square -> Character.isDigit(cell(square))).count();
        landings = game.open().count() - free.count();
        for (int square = 0; square < grid.squares(); square++) {
            if (!game.open().contains(square) && cell(square) != '#') {
                throw new BadInput(grid.name(square) + " is blocked in this game, so it should be #");
            }
        }
    }

    IsolationState state() {
        long places = PackedStatus.START;
        for (int seat = 0; seat < game.seats(); seat++) {
            places = PackedStatus.withPlace(places, seat, place(seat));
        }
        int mover = diagram.seat().orElseGet(this::inferMover);
        boolean placing = piecesAreOfFirstSeats() && mover == pieces;
        if (!placing && place(mover) == Grid.NONE) {
            throw new BadInput("seat " + mover + " has no piece, and seats place theirs in order");
        }
        IsolationState state = new IsolationState(game, free, PackedStatus.withMover(places, mover));
        for (int seat = 0; seat < game.seats(); seat++) {
            if (!placing && place(seat) == Grid.NONE) {
                state.putOut(seat);
            }
        }
        state.skipStuckSeats();
        return state;
    }

    /** Until a seat goes out, every turn takes one square. */
    private int inferMover() {
        if (pieces == game.seats()) {
            return landings % game.seats();
        }
        if (piecesAreOfFirstSeats() && (pieces == landings || pieces == 0)) {
            return pieces;
        }
        if (pieces == 1 && IntStream.range(0, grid.squares()).anyMatch(this::couldHoldLoser)) {
            return IntStream.range(0, game.seats())
                    .filter(seat -> place(seat) != Grid.NONE)
                    .sum();
        }
        throw new BadInput("a seat has no piece, so it is unclear who moves: add that seat, as in :1");
    }

    private boolean couldHoldLoser(int square) {
        return cell(square) == '#'
                && game.open().contains(square)
                && !game.movement().canMove(square, free.low(), free.high());
    }

    private boolean piecesAreOfFirstSeats() {
        return IntStream.range(0, pieces).allMatch(seat -> place(seat) != Grid.NONE);
    }

    private int place(int seat) {
        char digit = Character.forDigit(seat, 10);
        int square = diagram.cells().indexOf(digit);
        int last = diagram.cells().lastIndexOf(digit);
        if (square != last) {
            throw new BadInput("seat " + seat + " is on both " + grid.name(square) + " and " + grid.name(last));
        }
        return square;
    }

    private char cell(int square) {
        return diagram.cells().charAt(square);
    }
}
