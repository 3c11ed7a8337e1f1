package agon.lobby;

import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.clock.TimeControl;
import agon.definition.Budgets;
import agon.definition.Draft;
import agon.game.Game;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.spec.Origin;
import agon.spec.Spec;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;

/**
 * The games and agents that the server offers. An opponent is chosen by name alone, so that nobody on the network picks
 * its memory, threads or files. Preparing one can be slow, so no event loop may call this.
 */
public final class ServerCatalog {
    /** It has no grace, so that the time is over when the clock on the page says so. */
    private static final TimeControl PERSONS_TIME =
            TimeControl.perMove(Duration.ofMinutes(10)).withGrace(Duration.ZERO);

    /** There is no end of variants that bots could ask for. */
    private static final int MOST_KEPT = 256;

    private final Catalog catalog;
    private final LocalArena arena;
    private final Cache<String, Game> games =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();
    private final Cache<String, Entrant> agents =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();

    public ServerCatalog(Catalog catalog, LocalArena arena) {
        this.catalog = catalog;
        this.arena = arena;
    }

    public List<String> names() {
        return catalog.agentTypes().names();
    }

    /** Those that can play a game. */
    public List<String> names(Game game) {
        return catalog.agentTypes(game).stream().map(AgentType::name).toList();
    }

    /** Reads a spec from the network. */
    public Game game(String spec) {
        return games.get(spec, same -> catalog.games().get(spec, Origin.NETWORK));
    }

    Entrant agent(Game game, String name) {
        return agents.get(name + " " + game.spec(), same -> {
            Entrant agent = entrant(game, name, new Spec(name, ""));
            arena.check(game, agent);
            return agent;
        });
    }

    /** The seat of a bot or person that seeks a match. */
    Entrant seat(Game game, Bot bot, boolean isPerson) {
        if (isPerson) {
            return new Entrant(bot.name(), new Spec("human", ""), Origin.NETWORK, PERSONS_TIME);
        }
        Entrant remote = entrant(game, bot.name(), new Spec("remote", bot.name()));
        return bot.isGuest() ? remote.asGuest() : remote;
    }

    private Entrant entrant(Game game, String name, Spec spec) {
        return new Budgets(new Draft(), game, catalog).entrant(name, spec, Origin.NETWORK);
    }
}
