package agon.conformance;

import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.RulesFailure;
import agon.game.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks what the referee and the searches take for granted, at every position of some random matches. */
public final class Conformance {
    /**
     * A position at which a game broke one requirement, by the shortest sequence of moves that was found.
     *
     * @param position from which the moves were played, or null for the game's start
     */
    public record Violation(
            String requirement, String problem, @Nullable String position, List<String> moves) {

        public static Violation of(RulesFailure failure) {
            return new Violation(Requirements.RULES, failure.problem(), null, failure.moves());
        }
    }

    private Conformance() {}

    /** Empty if the game conforms. The matches are seeded, so the answer is always the same. */
    public static List<Violation> check(Game game) {
        List<Violation> violations = new ArrayList<>();
        for (Map.Entry<String, Consumer<State>> test :
                new Requirements(game).byName().entrySet()) {
            ViolationSearch search = new ViolationSearch(game, test.getKey(), test.getValue());
            search.find().ifPresent(violations::add);
            if (violations.stream().anyMatch(found -> found.requirement().equals(Requirements.RULES))) {
                // Every other test would meet the same crash.
                break;
            }
        }
        return violations;
    }

    /** A failure of external rules that takes as few moves as can be found, which may be the one given. */
    public static <G extends Game & ExternalRules> RulesFailure shortened(G game, RulesFailure failure) {
        Violation shortest = new ViolationSearch(game, Requirements.RULES, game::verify).shorten(Violation.of(failure));
        return new RulesFailure(game.spec().withoutPaths().name(), shortest.problem(), shortest.moves());
    }
}
