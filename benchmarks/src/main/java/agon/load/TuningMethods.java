package agon.load;

import agon.cli.Main;
import agon.json.Json;
import agon.rating.Estimate;
import agon.tuning.Method;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/**
 * Gives each method of {@code tune} the same matches on the same problems, and measures what it found in a fresh
 * tournament. The results are the same on every machine. An argument sets the number of seeds.
 */
public final class TuningMethods {
    private static final String BUDGET = "1000";
    private static final int USUAL_SEEDS = 2;

    private record Problem(String game, String template, String rival) {}

    private static final Problem ISOLATION = new Problem(
            "isolation",
            "alphabeta:depth=2,eval={1:-4..4}*own_moves + {1:-4..4}*opp_moves + {1:-4..4}*own_moves2"
                    + " + {1:-4..4}*opp_moves2 + {1:-4..4}*own_territory + {1:-4..4}*opp_territory",
            "alphabeta:depth=2,eval=improved");

    private static final Problem TILES = new Problem(
            "2048",
            "greedy:eval={1:-10..100}*empty + {-1:-2..2}*smoothness + {-1:-2..2}*monotonicity + {1:-2..2}*max_tile",
            "random");

    private final Path db;

    private TuningMethods(Path db) {
        this.db = db;
    }

    public static void main(String[] args) throws IOException {
        int seeds = args.length > 0 ? Integer.parseInt(args[0]) : USUAL_SEEDS;
        Path folder = Files.createTempDirectory("agon-tuning");
        try {
            TuningMethods trial = new TuningMethods(folder.resolve("agon.db"));
            System.out.println("Method      Isolation, Elo over improved  2048, mean score");
            for (Method method : Method.values()) {
                String tiles = method == Method.REGRESSION ? "-" : trial.mean(TILES, method, seeds);
                System.out.printf("%-10s %29s %17s%n", method, trial.mean(ISOLATION, method, seeds), tiles);
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private String mean(Problem problem, Method method, int seeds) throws IOException {
        double[] results = new double[seeds];
        for (int seed = 1; seed <= seeds; seed++) {
            String spec = agon(
                            "tune",
                            problem,
                            seed,
                            "-a",
                            problem.template(),
                            "--budget",
                            BUDGET,
                            "--method",
                            method.toString())
                    .get("spec")
                    .asText();
            JsonNode standings = agon(
                            "run", problem, -seed, "-a", "Tuned=" + spec, "-a", problem.rival(), "--rounds", "200")
                    .get("standings");
            JsonNode tuned = standings.get(standings.at("/0/name").asText().equals("Tuned") ? 0 : 1);
            // The two ratings average 0, so the gap between them is twice either.
            results[seed - 1] = tuned.has("elo")
                    ? 2 * tuned.get("elo").asDouble()
                    : tuned.get("meanScore").asDouble();
        }
        Estimate mean = Estimate.mean(results);
        return Math.round(mean.value()) + " +- " + Math.round(mean.error());
    }

    private JsonNode agon(String command, Problem problem, int seed, String... options) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                command, "--game", problem.game(), "--seed=" + seed, "--db", db.toString(), "--format", "json"));
        words.addAll(List.of(options));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        if (Main.run(new PrintWriter(out), new PrintWriter(err), words.toArray(String[]::new)) != 0) {
            throw new IllegalStateException(err.toString());
        }
        return Json.MAPPER.readTree(out.toString());
    }
}
