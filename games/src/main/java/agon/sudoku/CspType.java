package agon.sudoku;

import agon.agent.AbstractAgentType;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.champion.Champions;
import agon.game.Game;
import agon.planning.PlanFollower;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.Optional;

/** {@code csp}, which is also Sudoku's champion. */
@AutoService({AgentType.class, Champions.class})
public final class CspType extends AbstractAgentType implements Champions {
    private static final Option<Boolean> AC3 = technique("ac3", "make the arcs consistent before searching");
    private static final Option<Boolean> FORWARD = technique("forward", "take each digit tried from its cell's peers");
    private static final Option<Boolean> MRV = technique("mrv", "fill the cell with the fewest digits left first");
    private static final Option<Boolean> TWINS = technique("twins", "look for naked twins before each guess");

    public CspType() {
        super(
                "csp",
                "Solves Sudoku as a constraint problem, by propagation and backtracking.",
                game -> game instanceof Sudoku,
                PlanFollower.NODES,
                AC3,
                FORWARD,
                MRV,
                TWINS);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Csp.Techniques techniques =
                new Csp.Techniques(settings.get(AC3), settings.get(FORWARD), settings.get(MRV), settings.get(TWINS));
        long nodes = settings.get(PlanFollower.NODES);
        return AgentFactory.finite(settings, () -> new PlanFollower(game, new Csp(techniques), nodes));
    }

    @Override
    public Optional<String> spec(Game game) {
        return suits(game) ? Optional.of(name()) : Optional.empty();
    }

    private static Option<Boolean> technique(String key, String help) {
        return Option.flag(key, help).orElse("true");
    }
}
