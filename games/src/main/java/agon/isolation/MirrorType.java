package agon.isolation;

import agon.agent.AbstractAgentType;
import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.State;
import agon.spec.Settings;
import com.google.auto.service.AutoService;

/** The mirroring strategy as it is usually taught, for {@code champion} and students to refute. */
@AutoService(AgentType.class)
public final class MirrorType extends AbstractAgentType {

    public MirrorType() {
        super(
                "mirror",
                "Takes the middle and reflects the opponent's moves, and plays as greedy when it can't.",
                game -> game instanceof Isolation isolation && isolation.isDuel());
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        Mirror mirror = new Mirror((Isolation) game);
        AgentFactory greedy = catalog.agent("greedy", game);
        return AgentFactory.finite(settings, () -> new Mirroring(mirror, greedy.create()));
    }

    private record Mirroring(Mirror mirror, Agent otherwise) implements Agent {
        @Override
        public void reset(long seed) {
            otherwise.reset(seed);
        }

        @Override
        public Decision decide(State own, Budget budget) {
            int reply = mirror.reply(own);
            return reply == State.NO_MOVE ? otherwise.decide(own, budget) : Decision.of(reply);
        }
    }
}
