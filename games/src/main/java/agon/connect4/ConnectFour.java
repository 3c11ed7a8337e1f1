package agon.connect4;

import agon.game.AbstractGame;
import agon.game.Evaluator;
import agon.game.ExactKeys;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Tactics;
import agon.game.Traits;
import agon.grid.Diagram;
import agon.grid.Grid;
import agon.grid.Size;
import agon.spec.BadInput;
import agon.spec.Spec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The rules of one size of Connect Four. A move is the number of a column. */
public final class ConnectFour extends AbstractGame {
    private final Grid grid;
    private final Rack rack;

    ConnectFour(Spec spec, Size size) {
        super(spec, 2, traitsOf(size), letters(size.width()));
        grid = new Grid(size);
        rack = new Rack(size);
    }

    private static Traits traitsOf(Size size) {
        return new Traits(Scoring.SHARES, false, size.width(), size.squares() * 2 / 5, 4, "lines");
    }

    private static List<String> letters(int count) {
        return IntStream.range(0, count)
                .mapToObj(column -> Character.toString('a' + column))
                .toList();
    }

    @Override
    public State start() {
        return new ConnectFourState(rack, 0, 0, 0);
    }

    @Override
    public State parse(String position) {
        Diagram diagram = Diagram.parse(position, grid, ".XO", seats());
        long[] discs = new long[2];
        for (int square = 0; square < grid.squares(); square++) {
            int owner = "XO".indexOf(diagram.cells().charAt(square));
            if (owner >= 0) {
                int below = grid.step(square, 0, 1);
                if (below != Grid.NONE && diagram.cells().charAt(below) == '.') {
                    throw new BadInput("the mark on " + grid.name(square) + " would fall: the last row is the bottom");
                }
                discs[owner] |= cell(square);
            }
        }
        if (rack.hasLine(discs[0]) && rack.hasLine(discs[1])) {
            throw new BadInput("X and O both have " + Rack.LINE + " in a line");
        }
        int stated = diagram.turnOfCrossesAndNoughts();
        // A state takes the winner to be the seat that moved last.
        int turn = rack.hasLine(discs[stated]) ? 1 - stated : stated;
        return new ConnectFourState(rack, discs[turn], discs[0] | discs[1], turn);
    }

    @Override
    public Map<String, Object> view(State state) {
        long crosses = ((ConnectFourState) state).discs(0);
        long noughts = ((ConnectFourState) state).discs(1);
        return Map.of(
                "board",
                grid.draw(square -> (crosses & cell(square)) != 0 ? 'X' : (noughts & cell(square)) != 0 ? 'O' : '.'));
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return new ConnectFourFeatures(rack).byName();
    }

    @Override
    public Tactics tactics() {
        return new ConnectFourTactics(rack);
    }

    @Override
    public Optional<ExactKeys> exactKeys() {
        return Optional.of(new ConnectFourKeys(rack));
    }

    @Override
    public long canonicalKey(State state) {
        return ((ConnectFourState) state).canonicalKey();
    }

    private long cell(int square) {
        return rack.cell(grid.column(square), grid.height() - 1 - grid.row(square));
    }
}
