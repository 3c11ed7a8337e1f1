package agon.command;

import agon.definition.Definition;
import agon.game.Game;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.spec.BadInput;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** {@code --skip-broken}. */
final class SkipBrokenOption {
    @Option(names = "--skip-broken", description = "Plays on without programs that can't be built or started.")
    boolean isGiven;

    /** Checks the entrants, and returns those that can't play. It throws {@link BadInput} if one of them may not be skipped. */
    Map<Entrant, BadInput> check(
            LocalArena arena, Game game, Definition definition, List<Entrant> entrants, PrintWriter err) {
        Map<Entrant, BadInput> broken = arena.broken(game, entrants);
        broken.forEach((entrant, reason) -> {
            if (definition.isReference(entrant)) {
                throw reason;
            } else if (!isGiven) {
                throw new BadInput(reason.getMessage() + "\nFix it, or leave it out with --skip-broken.", reason);
            }
        });
        broken.values().forEach(reason -> err.println("Leaving out " + reason.getMessage()));
        return broken;
    }
}
