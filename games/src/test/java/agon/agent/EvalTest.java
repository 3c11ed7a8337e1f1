package agon.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Game;
import java.util.List;
import org.junit.jupiter.api.Test;

class EvalTest {
    private static final Catalog CATALOG = Catalog.bundled();

    @Test
    void aHeuristicsNameNeedNotBeAFormula() {
        Heuristics source = game -> List.of(new FormulaHeuristic("2-step", "7", ""));
        Catalog catalog = new Catalog(CATALOG.games(), CATALOG.agentTypes(), List.of(source));
        Game game = catalog.game("tictactoe");
        AgentFactory agents = catalog.agent("greedy:eval=2-Step", game);
        assertThat(agents.spec()).hasToString("greedy:eval=2-step");
        assertThat(agents.create().decide(game.start(), Budget.unlimited()).value())
                .isEqualTo(7);
    }

    @Test
    void anOptionThatOnlyAnUnusedHeuristicWouldReadIsRefused() {
        assertThatThrownBy(() -> CATALOG.agent("greedy:eval=empty,weights=mine.ntuple", CATALOG.game("2048")))
                .hasMessage("weights is only for eval=ntuple");
    }
}
