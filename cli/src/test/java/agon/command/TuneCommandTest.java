package agon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest {
    private static final String BACKWARDS = "greedy:eval={-0.5:-3..3}*improved";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            isolation | spsa | 400 | greedy:eval={-0.5:-3..3}*improved
            isolation | logistic-regression | 400 | greedy:eval={-0.5:-3..3}*improved
            2048 | spsa | 300 | greedy:eval={-1:-1..1}*empty
            2048:spawn=adversary | spsa | 400 | greedy:eval={-1:-1..1}*empty
            """)
    void mendsABadWeightAndPrintsASpecThatCanBePasted(String game, String method, int budget, String agent) {
        JsonNode result = tune("--game", game, "--agent", agent, "--method", method, "--budget", budget)
                .json();
        assertThat(result.at("/tuning/improved").asBoolean()).isTrue();
        assertThat(result.at("/tuning/leadLow").asDouble()).isPositive();
        assertThat(result.at("/tuning/weights/0/value").asDouble()).isPositive();
        assertThat(result.get("matches").asInt()).isEqualTo(budget);
        assertThat(result.at("/standings/0/played").asInt()).isLessThanOrEqualTo(budget / 5);

        String spec = result.get("spec").asText();
        Agon.run("run", "--dry-run", "--game", game, "-a", spec).ok();
        assertThat(Agon.run("report", "--db", db()).ok()).endsWith(spec + "\n");
        assertThat(Agon.run("list", "tournaments", "--db", db()).ok()).contains("tuning", "finished");
    }

    @Test
    void saysSoWhenNothingBetterIsFoundAndKeepsTheStart() {
        JsonNode result = tune("-a", "greedy:eval=improved\n  + {1:0..4}*width", "--budget", "1s")
                .json();
        assertThat(result.at("/tuning/verdict").asText()).startsWith("Nothing better was found");
        assertThat(result.get("spec").asText()).isEqualTo("greedy:eval=improved + 1*width");
    }

    @Test
    void withFourSeatsTheLeadIsOverAllCopiesOfTheStart() {
        JsonNode result = tune("--game", "isolation:players=4", "-a", BACKWARDS, "--budget", 400)
                .json();
        double lead = result.get("standings")
                .valueStream()
                .mapToDouble(line ->
                        line.get("elo").asDouble() / (line.get("name").asText().equals("Tuned") ? 1 : -3))
                .sum();

        assertThat(result.at("/tuning/lead").asDouble()).isCloseTo(lead, within(0.01));
        assertThat(Agon.run("withdraw", 1, "Start", "--db", db()).refusal()).contains("is a tuning");
    }

    @Test
    void regressionCanStartFromTheMatchesOfAStoredTournament() {
        Agon.run("run", "-a", "greedy", "-a", "greedy:eval=open", "--rounds", 100, "--seed", 1, "--db", db())
                .ok();
        JsonNode result = tune("-a", BACKWARDS, "--method", "regression", "--from", 1, "--budget", 20)
                .json();
        assertThat(result.at("/tuning/path/0/weights/0").asDouble()).isPositive();
        assertThat(tune("-a", BACKWARDS, "--method", "regression", "--from", 1, "--game", "isolation:size=5x5")
                        .refusal())
                .contains("--from needs a finished tournament of isolation:size=5x5");
    }

    @Test
    void tunesANumberOnAProgramsCommandLine() throws IOException {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")));
        // It plays the first legal move, unless its argument is below 3, when it resigns.
        Path bot = Files.writeString(folder.resolve("bot.sh"), """
                echo '{"type":"hello","protocol":1}'
                while read -r line; do
                  case $line in *'"type":"turn"'*) ;; *) continue ;; esac
                  id=${line#*'"id":'}; legal=${line#*'"legal":["'}
                  [ "$1" -lt 3 ] && type=resign || type=move
                  printf '{"type":"%s","id":%s,"move":"%s"}\\n' $type "${id%%,*}" "${legal%%'"'*}"
                done
                """);
        String program = "exec:/bin/sh '" + bot + "' ";
        JsonNode result = tune(
                        "-a",
                        program + "{2:0..5:1}",
                        "--budget",
                        100,
                        "--move-time",
                        "20s",
                        "--game",
                        "isolation:size=4x4")
                .json();
        assertThat(result.get("spec").asText()).startsWith(program).matches(".* [345]");

        assertThat(tune("-a", program + "{1:0..2:1}", "--budget", 20, "--move-time", "20s")
                        .json()
                        .get("warnings")
                        .toString())
                .contains("resign");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -a greedy:eval={1:0..2}*own_mves | Did you mean 'own_moves'?
            -a alphabeta:depth={2:1..4} | give a step
            -a mcts:exploration={1:0..2} --method regression | regression needs
            -a greedy:eval={1:0..2} --method spas | Did you mean 'spsa'?
            -a greedy:eval={1:0..2} --budget 5 | --budget
            -a greedy:eval={1:0..2} --opening-plies 0 | different openings
            -a remote:{1:0..2} | on this machine
            """)
    void badInputGetsOneMessageAndStoresNothing(String options, String message) {
        assertThat(tune((Object[]) options.split(" ")).refusal())
                .contains(message)
                .hasLineCount(1);
        assertThat(Agon.run("list", "tournaments", "--db", db(), "--format", "json")
                        .json())
                .isEmpty();
    }

    private Agon.Result tune(Object... options) {
        List<Object> words = new ArrayList<>(List.of("tune", "--seed", 1, "--db", db(), "--format", "json"));
        words.addAll(List.of(options));
        return Agon.run(words.toArray());
    }

    private Path db() {
        return folder.resolve("agon.db");
    }
}
