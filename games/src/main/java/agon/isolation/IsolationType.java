package agon.isolation;

import agon.game.AbstractGameType;
import agon.game.Game;
import agon.game.GameType;
import agon.grid.Grid;
import agon.grid.Size;
import agon.grid.Squares;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads {@code isolation:size=7x7,piece=queen,players=2}. */
@AutoService(GameType.class)
public final class IsolationType extends AbstractGameType {
    private static final Option<Size> SIZE = Size.OPTION.orElse("7x7");
    private static final Option<Piece> PIECE =
            Option.choice("piece", "queen or knight", Piece.class).orElse("queen");
    private static final Option<Integer> PLAYERS =
            Option.integer("players", "how many seats", 2, 4).orElse("2");
    private static final Option<List<String>> BLOCKED = Option.of(
            "blocked",
            "squares blocked at the start, such as c2+a1",
            IsolationType::readSquares,
            names -> String.join("+", names));
    private static final Option<Double> SLIP = Option.decimal(
            "slip", "the chance that a queen stops one square short, and the same that it goes one too far", 0, 0.5);

    public IsolationType() {
        super(
                "isolation",
                "Every square landed on stays blocked, and the last seat that can move wins.",
                SIZE,
                PIECE,
                PLAYERS,
                BLOCKED,
                SLIP);
    }

    @Override
    public List<String> variants() {
        return List.of(
                "isolation:piece=knight", "isolation:size=5x5", "isolation:size=9x9,players=3", "isolation:slip=0.1");
    }

    @Override
    public boolean isDefault() {
        return true;
    }

    @Override
    public Game create(Settings settings) {
        Grid grid = new Grid(settings.get(SIZE));
        Piece piece = settings.get(PIECE);
        double slip = settings.find(SLIP).orElse(0.0);
        if (slip > 0 && piece != Piece.QUEEN) {
            throw new BadInput("slip of isolation: only a queen can slip, so use piece=queen");
        }
        Squares blocked =
                Squares.of(settings.find(BLOCKED).orElse(List.of()).stream().mapToInt(name -> square(grid, name)));
        Map<String, String> options = settings.spec().options();
        if (slip == 0) {
            options.remove(SLIP.key());
        }
        return new Isolation(Spec.of(name(), options), grid, piece, settings.get(PLAYERS), blocked, slip);
    }

    /** Sorted, so that one game has one spec. */
    private static List<String> readSquares(String text) {
        return Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\+", -1))
                .map(String::strip)
                .distinct()
                .sorted()
                .toList();
    }

    private static int square(Grid grid, String name) {
        int square = grid.square(name);
        if (square == Grid.NONE) {
            throw new BadInput("blocked of isolation: " + BadInput.quote(name) + " is not a square from a1 to "
                    + grid.name(grid.squares() - 1) + "; join squares with +");
        }
        return square;
    }
}
