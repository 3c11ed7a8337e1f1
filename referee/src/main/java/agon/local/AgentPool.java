package agon.local;

import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.Catalog;
import agon.game.Game;
import agon.match.Entrant;
import agon.spec.Origin;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps agents between uses, because their tables are slow to make. Tuning tries specs without end, so it is bounded. */
final class AgentPool {
    private static final int MOST_FACTORIES = 1024;

    /** An agent, and the player whose match it remembers. */
    static final class Lease {
        final AgentFactory factory;
        final Agent agent;

        @Nullable
        Object user;

        Lease(AgentFactory factory) {
            this.factory = factory;
            this.agent = factory.create();
        }
    }

    private record Key(Spec game, Spec agent, Origin origin) {}

    private final Catalog catalog;
    private final int mostIdle;
    private final Map<Key, AgentFactory> factories = new LinkedHashMap<>(16, 0.75f, true);

    /** The most recently used is last. */
    private final List<Lease> idle = new ArrayList<>();

    AgentPool(Catalog catalog, int concurrency) {
        this.catalog = catalog;
        // Room for a game's bundled agents, and for every seat of the matches that run at once.
        this.mostIdle = 16 + 4 * concurrency;
    }

    /** Throws {@link agon.spec.BadInput} for a spec that makes no agent for this game. */
    AgentFactory factory(Game game, Entrant entrant) {
        Key key = new Key(game.spec(), entrant.spec(), entrant.origin());
        synchronized (factories) {
            AgentFactory known = factories.get(key);
            if (known != null) {
                return known;
            }
        }
        // Preparing may load a large file, for which matches of other agents should not wait.
        AgentFactory prepared = catalog.agent(entrant.spec(), game, entrant.origin());
        synchronized (factories) {
            if (factories.size() >= MOST_FACTORIES) {
                factories.remove(factories.keySet().iterator().next());
            }
            return factories.computeIfAbsent(key, absent -> prepared);
        }
    }

    /** Takes out the agent that {@code user} had last, else any of its kind, else a new one. */
    Lease borrow(AgentFactory factory, Object user) {
        synchronized (idle) {
            int best = -1;
            for (int i = 0; i < idle.size(); i++) {
                Lease lease = idle.get(i);
                if (lease.factory.equals(factory) && (best < 0 || idle.get(best).user != user)) {
                    best = i;
                }
            }
            if (best >= 0) {
                return idle.remove(best);
            }
        }
        return new Lease(factory);
    }

    void giveBack(Lease lease) {
        synchronized (idle) {
            if (idle.size() == mostIdle) {
                idle.remove(0);
            }
            idle.add(lease);
        }
    }
}
