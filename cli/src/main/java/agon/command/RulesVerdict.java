package agon.command;

import agon.agent.Catalog;
import agon.conformance.Conformance;
import agon.conformance.Conformance.Violation;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.RulesFailure;
import agon.text.Plain;
import java.util.List;

/** What the conformance tests say of one game. */
record RulesVerdict(String game, boolean ok, List<Violation> violations) {
    /** Rules that are a program play a few matches as they start, and may fail as early as that. */
    static RulesVerdict of(Catalog catalog, String spec) {
        try {
            Game game = catalog.game(spec);
            List<Violation> violations = Conformance.check(game);
            return new RulesVerdict(
                    game instanceof ExternalRules ? spec : game.spec().toString(), violations.isEmpty(), violations);
        } catch (RulesFailure failure) {
            return new RulesVerdict(spec, false, List.of(Violation.of(failure)));
        }
    }

    String text() {
        StringBuilder text = new StringBuilder(Plain.line(game) + (ok ? " conforms." : " does not conform."));
        for (Violation violation : violations) {
            (violation.requirement() + ": " + violation.problem())
                    .lines()
                    .forEach(line -> text.append("\n  ").append(Plain.line(line)));
            String position = violation.position() == null ? "" : " --position " + violation.position();
            String moves = violation.moves().isEmpty() ? "" : " --moves " + RulesFailure.abridged(violation.moves());
            String spec = game.contains(" ") ? "'" + game + "'" : game;
            text.append("\n    at ").append(Plain.line("--game " + spec + position + moves));
        }
        return text.toString();
    }
}
