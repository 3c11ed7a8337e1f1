package agon.deepening;

import agon.agent.Limits;
import agon.game.Game;
import java.util.Set;

/** What every agent of one {@code id} spec shares. */
record Setup(Game game, Limits limits, Set<Technique> techniques, long tableBytes) {
    boolean uses(Technique technique) {
        return techniques.contains(technique);
    }
}
