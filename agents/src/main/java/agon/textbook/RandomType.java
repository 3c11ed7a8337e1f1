package agon.textbook;

import agon.agent.AbstractAgentType;
import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.SplittableRandom;

/** {@code random}. */
@AutoService(AgentType.class)
public final class RandomType extends AbstractAgentType {
    public RandomType() {
        super("random", "Plays any legal move, each as likely as the others.", game -> true);
    }

    @Override
    public AgentFactory prepare(Game game, Settings settings, Catalog catalog) {
        return AgentFactory.finite(settings, () -> new RandomAgent(game));
    }

    private static final class RandomAgent implements Agent {
        private final int[] moves;
        private SplittableRandom random = new SplittableRandom(0);

        RandomAgent(Game game) {
            moves = new int[game.traits().moveCodes()];
        }

        @Override
        public void reset(long seed) {
            random = new SplittableRandom(seed);
        }

        @Override
        public Decision decide(State own, Budget budget) {
            return Decision.of(Moves.random(own, moves, random));
        }
    }
}
