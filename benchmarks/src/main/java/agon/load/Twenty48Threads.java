package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;

/**
 * How much sooner two threads of {@code expectimax} decide than one, on the boards of {@link Twenty48Speed} and in a
 * long search. It measures wall time, so it needs two idle cores. Each search counts with the best of its runs.
 */
public final class Twenty48Threads {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game GAME = CATALOG.game("2048");

    private Twenty48Threads() {}

    public static void main(String[] args) throws IOException {
        List<JsonNode> boards = Twenty48Speed.boards();
        compare("usual searches", boards, "cutoff=0.0001", 5);
        compare("a long search", List.of(boards.get(boards.size() - 1)), "cutoff=1e-8", 2);
    }

    private static void compare(String title, List<JsonNode> boards, String cutoff, int runs) {
        double[] millis = new double[2];
        for (JsonNode board : boards) {
            String spec = "expectimax:eval=monotone," + cutoff + ",depth=" + board.get("depth") + ",threads=";
            List<Agent> agents = List.of(
                    CATALOG.agent(spec + 1, GAME).create(),
                    CATALOG.agent(spec + 2, GAME).create());
            long[] best = {Long.MAX_VALUE, Long.MAX_VALUE};
            for (int run = 0; run < runs; run++) {
                for (int i = 0; i < agents.size(); i++) {
                    long before = System.nanoTime();
                    agents.get(i).decide(GAME.parse(board.get("position").asText()), Budget.unlimited());
                    best[i] = Math.min(best[i], System.nanoTime() - before);
                }
            }
            millis[0] += (double) best[0] / 1e6 / boards.size();
            millis[1] += (double) best[1] / 1e6 / boards.size();
        }
        System.out.printf(
                "%s: %.1f ms on one thread, and %.1f ms on two, which is %.2f times as fast%n",
                title, millis[0], millis[1], millis[0] / millis[1]);
    }
}
