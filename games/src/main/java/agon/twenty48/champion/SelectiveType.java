package agon.twenty48.champion;

import agon.agent.AbstractAgentType;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Limits;
import agon.champion.Champions;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.twenty48.Twenty48;
import agon.twenty48.ntuple.TileEvaluator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code selective}, which is the champion of 2048 with random tiles. */
@AutoService({AgentType.class, Champions.class})
public final class SelectiveType extends AbstractAgentType implements Champions {
    public SelectiveType() {
        super(
                "selective",
                "Plays 2048 from a table of endgames, and elsewhere searches the slides that its network likes.",
                game -> game instanceof Twenty48 && !game.hasAdversary(),
                Limits.DEPTH,
                Limits.NODES);
    }

    @Override
    public Optional<String> spec(Game game) {
        return game instanceof Twenty48 ? Optional.of(suits(game) ? name() : "id") : Optional.empty();
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        EndgameTable table = EndgameTable.bundled();
        Supplier<TileEvaluator> networks = networks(game, catalog);
        return AgentFactory.deepening(settings, () -> new SelectiveAgent(table, networks.get(), Limits.of(settings)));
    }

    /** Evaluators with the bundled network, each for one thread. */
    static Supplier<TileEvaluator> networks(Game game, Catalog catalog) {
        Settings defaults = Settings.read(Spec.parse("ntuple"), List.of(), Origin.HERE);
        Supplier<Evaluator> evaluators = catalog.heuristics(game).get("ntuple").prepare(game, defaults);
        return () -> (TileEvaluator) evaluators.get();
    }
}
