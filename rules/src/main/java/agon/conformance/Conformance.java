package agon.conformance;

import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks what the referee and the searches take for granted, at every position of some random matches. */
public final class Conformance {
    private static final int MATCHES = 10;
    private static final int MOST_PLIES = 300;

    /**
     * The first position at which a game broke one requirement.
     *
     * @param position from which the moves were played, or null for the game's start
     */
    public record Violation(
            String requirement, String problem, @Nullable String position, List<String> moves) {}

    private Conformance() {}

    /** Empty if the game conforms. The matches are seeded, so the answer is always the same. */
    public static List<Violation> check(Game game) {
        List<Violation> violations = new ArrayList<>();
        new Requirements(game)
                .byName()
                .forEach((name, test) -> firstViolation(game, name, test).ifPresent(violations::add));
        return violations;
    }

    /** Each requirement gets states of its own, because a game that fails one may leave its state spoilt. */
    private static Optional<Violation> firstViolation(Game game, String requirement, Consumer<State> test) {
        SplittableRandom random = new SplittableRandom(1);
        int[] scratch = new int[game.traits().moveCodes()];
        String position = null;
        List<String> moves = new ArrayList<>();
        try {
            for (int match = 0; match < MATCHES; match++) {
                moves.clear();
                position = game.drawPosition(random).orElse(null);
                State state = Moves.reach(game, position, List.of());
                test.accept(state);
                while (state.seat() != State.OVER && moves.size() < MOST_PLIES) {
                    int move = Moves.random(state, scratch, random);
                    moves.add(game.name(move));
                    state.play(move);
                    test.accept(state);
                }
            }
            return Optional.empty();
        } catch (AssertionError unmet) {
            return Optional.of(new Violation(requirement, String.valueOf(unmet.getMessage()), position, moves));
        } catch (RuntimeException thrown) {
            return Optional.of(new Violation(requirement, "the game threw " + thrown, position, moves));
        }
    }
}
