package agon.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The CPU time of a 2048 decision on ten early, ten middle and ten late boards. They come from games of
 * nneonneo/2048-ai, each with the depth that it would search. The first pass warms the JVM up.
 */
public final class Twenty48Speed {
    private static final int PASSES = 6;
    private static final int PHASES = 3;

    private Twenty48Speed() {}

    /** Takes an agent's spec without its depth, or else uses {@code expectimax:eval=monotone}. */
    public static void main(String[] args) throws IOException {
        String spec = args.length > 0 ? args[0] : "expectimax:eval=monotone";
        Catalog catalog = Catalog.bundled();
        Game game = catalog.game("2048");
        List<JsonNode> boards = boards();
        Map<String, Agent> byDepth = new HashMap<>();
        List<Agent> agents = boards.stream()
                .map(board -> byDepth.computeIfAbsent(
                        spec + ",depth=" + board.get("depth"),
                        full -> catalog.agent(full, game).create()))
                .toList();
        for (int pass = 1; pass <= PASSES; pass++) {
            double[] millis = new double[PHASES];
            long nodes = 0;
            for (int i = 0; i < boards.size(); i++) {
                long before = ThreadTimes.nanos();
                nodes += agents.get(i)
                        .decide(game.parse(boards.get(i).get("position").asText()), Budget.unlimited())
                        .nodes();
                double spent = (double) (ThreadTimes.nanos() - before) / 1e6;
                millis[PHASES * i / boards.size()] += spent * PHASES / boards.size();
            }
            System.out.printf(
                    "pass %d, CPU ms a decision: early %.2f middle %.2f late %.2f all %.2f (%,d nodes)%n",
                    pass,
                    millis[0],
                    millis[1],
                    millis[2],
                    (millis[0] + millis[1] + millis[2]) / PHASES,
                    nodes / boards.size());
        }
    }

    static List<JsonNode> boards() throws IOException {
        try (Reader in = new InputStreamReader(
                requireNonNull(Twenty48Speed.class.getResourceAsStream("2048-boards.jsonl")), UTF_8)) {
            return Json.MAPPER
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(in)
                    .readAll();
        }
    }
}
