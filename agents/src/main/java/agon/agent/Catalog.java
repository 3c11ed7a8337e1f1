package agon.agent;

import agon.game.Game;
import agon.game.Games;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Registry;
import agon.spec.Settings;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Every game, agent and heuristic that one class loader offers. It is immutable. */
public record Catalog(Games games, Registry<AgentType> agentTypes, List<Heuristics> sources) {

    public static Catalog load(ClassLoader loader) {
        Games games = Games.load(loader);
        List<AgentType> types = new ArrayList<>();
        ServiceLoader.load(AgentType.class, loader).forEach(types::add);
        ServiceLoader.load(AgentTypes.class, loader).forEach(family -> types.addAll(family.all()));
        types.sort(Comparator.comparing(AgentType::name));
        return new Catalog(
                games,
                new Registry<>("agent", List.copyOf(types)),
                ServiceLoader.load(Heuristics.class, loader).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList());
    }

    public static Catalog bundled() {
        return load(Catalog.class.getClassLoader());
    }

    /** As {@link Games#offering}. */
    public Catalog offering(List<Game> more) {
        return new Catalog(games.offering(more), agentTypes, sources);
    }

    public Game game(String spec) {
        return games.get(spec);
    }

    public AgentFactory agent(String spec, Game game) {
        return agent(Spec.parse(spec), game, Origin.HERE);
    }

    public AgentFactory agent(Spec spec, Game game, Origin origin) {
        AgentType type = agentType(spec.name());
        if (!type.suits(game)) {
            List<String> able = agentTypes(game).stream().map(AgentType::name).toList();
            throw new BadInput(type.name() + " can't play " + game.spec().withoutPaths() + ". These can: "
                    + String.join(", ", able));
        }
        return type.prepare(game, Settings.read(spec, type.options(game, this), origin), this);
    }

    public AgentType agentType(String name) {
        if (name.matches(".*[./].*") && !agentTypes.names().contains(name)) {
            throw new BadInput("unknown agent " + BadInput.quote(name) + ". To enter a program, put exec: before it");
        }
        return agentTypes.get(name);
    }

    /** The types that suit a game. */
    public List<AgentType> agentTypes(Game game) {
        return agentTypes.all().stream().filter(type -> type.suits(game)).toList();
    }

    public Registry<Heuristic> heuristics(Game game) {
        return new Registry<>(
                "heuristic",
                sources.stream().flatMap(source -> source.of(game).stream()).toList());
    }
}
