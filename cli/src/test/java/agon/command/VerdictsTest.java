package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What reports measure from, and what they say that the results prove. */
class VerdictsTest extends Workbench {
    private Agon.Result command(String line) {
        return agon((Object[]) line.split(" "));
    }

    private JsonNode json(String line) {
        return command(line + " --format json").json();
    }

    private static JsonNode row(JsonNode report, String name) {
        return report.get("standings")
                .valueStream()
                .filter(line -> line.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            greedy | random | 0,50    | 0 | New is better than Old: it scored
            greedy | random | 20,70   | 0 | New is more than 20 Elo better than Old
            greedy | random | -50,0   | 0 | New is at most 50 Elo worse than Old
            random | greedy | 0,20    | 3 | New is not better than Old: it scored
            random | greedy | -50,0   | 3 | New is worse than Old
            greedy | random | 800,900 | 3 | New is at most 900 Elo better than Old
            random | random | 0,1     | 3 | There is no verdict on New against Old
            """)
    void anSprtSaysWhatItProvedAndGatesOnH1(String first, String second, String bounds, int status, String claim) {
        Agon.Result run =
                command("run --seed 1 --rounds 300 --gate -a New=" + first + " -a Old=" + second + " --sprt=" + bounds);
        assertThat(run.out()).startsWith("isolation sprt").contains(claim).doesNotContain("told apart");
        assertThat(run.status())
                .isEqualTo(status)
                .isEqualTo(command("resume --gate").status());
    }

    @Test
    void errorRatesSetTheBounds() {
        json("run -a greedy -a random --sprt 0,50 --alpha 0.01 --beta 0.2");
        JsonNode test = json("report").get("sprt");
        assertThat(test.get("upper").asDouble()).isCloseTo(Math.log(0.8 / 0.01), within(1e-9));
        assertThat(test.get("lower").asDouble()).isCloseTo(Math.log(0.2 / 0.99), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --gate                         | --gate needs
            --alpha 0.1                    | are for sprt
            --sprt 0,5 --beta 0.5          | below 0.5
            --margin 10                    | for schedule adaptive
            --seeding 1                    | for a knockout or a Swiss
            --anchor gredy                 | greedy
            --anchor greedy=high           | high
            --anchor greedy --game 2048    | only a game with a winner
            -b id --schedule swiss         | baselines decide
            -b random --game isolation:players=3 | needs 2 baselines
            -b exec:false --skip-broken    | false
            """)
    void keysThatDoNotFitAreRefused(String options, String message) {
        assertThat(command("run -a greedy -a random " + options).refusal()).contains(message);
    }

    @Test
    void agentsMeetOnlyTheBaselinesAndAreMeasuredFromTheFirst() throws IOException {
        Path file =
                write("class.yaml", "rounds: 10\nseed: 1\nagents: [A=greedy, B=random]\nbaselines:\n  Floor: random\n");
        JsonNode report = json("run " + file + " -b Top=alphabeta:depth=2");
        assertThat(report.get("matches").asInt()).isEqualTo(5 * 20);
        assertThat(agon("export").jsonLines())
                .noneMatch(match -> match.get("players").toString().matches(".*\"[AB]\",\"[AB]\".*"));
        assertThat(row(report, "Floor").get("eloHigh").asDouble()).isZero();
        double lead = row(report, "A").get("elo").asDouble()
                - row(report, "Top").get("elo").asDouble();

        JsonNode moved = json("report --anchor Top=1000");
        assertThat(row(moved, "Top").get("eloLow").asDouble()).isEqualTo(1000);
        assertThat(row(moved, "A").get("elo").asDouble()).isCloseTo(1000 + lead, within(1e-6));
        for (String format : List.of("table", "markdown", "html")) {
            assertThat(command("report --anchor Top=1000 --format " + format).ok())
                    .contains("from Top, which is fixed at 1000");
        }
        assertThat(command("report --anchor Top=1000 --format svg").ok()).contains("+1000 ±0");
    }

    @Test
    void severalFilesAndStdinAreRatedTogether() throws Exception {
        command("run -a a=greedy -a b=random --rounds 5").ok();
        Path export = write("one.jsonl", agon("export").ok());
        start(Agon.process("rate", export, "-", "--anchor", "c=500", "--format", "json")
                .redirectInput(write("two.csv", "first,second,result\nb,c,1-0\nc,b,1-0\n")
                        .toFile()));
        JsonNode report = Agon.parse(new String(process.getInputStream().readAllBytes(), UTF_8));
        assertThat(row(report, "b").get("played").asInt()).isEqualTo(12);
        assertThat(row(report, "c").get("elo").asDouble()).isEqualTo(500);
        assertThat(Agon.run("rate", export, write("empty.csv", "first,second,result\n"))
                        .refusal())
                .contains("empty.csv: has no results");
    }

    @Test
    void aCycleIsNamed() throws IOException {
        Path file = write(
                "cycle.csv",
                "first,second,result\n" + "rock,scissors,1-0\nscissors,paper,1-0\npaper,rock,1-0\n".repeat(12));
        assertThat(Agon.run("rate", file).ok()).contains("rock beats scissors, which beats paper, which beats rock.");
    }

    @Test
    void aKnockoutShowsItsStagesAndCanBeSeededByEarlierStandings() {
        String field = " --seed 1 --nodes 2000 -a a=random -a b=random -a c=random -a d=greedy -a e=id";
        List<String> order = json("run --rounds 5" + field).get("standings").findValuesAsText("name");
        JsonNode cup = json("run --schedule knockout --seeding 1 --rounds 3" + field);
        assertThat(cup.get("entrants").valueStream().map(JsonNode::asText)).isEqualTo(order);
        assertThat(cup.get("standings").findValuesAsText("stage"))
                .containsExactly("winner", "final", "semi-final", "semi-final", "quarter-final");
        assertThat(command("report").ok()).contains("Stage", "semi-final");
        assertThat(command("run --schedule swiss --seeding 1 -a random -a random")
                        .refusal())
                .contains("no entrant");
    }

    @Test
    void submissionsDrawLotsForAKnockout() throws IOException {
        for (char name = 'a'; name <= 'h'; name++) {
            write("class/" + name + "/bot.py", "");
        }
        Path cup = write(
                "cup.yaml",
                "{schedule: knockout, agents: [Seeded=random], agents-from: class/*, command: python3 bot.py, sandbox: off}");
        List<JsonNode> draws = Stream.of(1, 1, 2)
                .map(seed -> json("run --dry-run " + cup + " --seed " + seed).get("agents"))
                .toList();
        assertThat(draws.get(0)).isEqualTo(draws.get(1)).isNotEqualTo(draws.get(2));
        assertThat(draws).allMatch(draw -> draw.get(0).asText().equals("Seeded"));
    }

    @Test
    void agentsThatPlayAlikeAreNotToldToPlayMore() {
        assertThat(command("run --seed 1 --rounds 3 -a A=random -a B=random -a id:nodes=2000")
                        .ok())
                .contains("are the same agent")
                .doesNotContain("more rounds");
        assertThat(command(
                                "run --seed 1 --rounds 3 --game 2048 -a A=expectimax:depth=1 -a B=expectimax:depth=1,nodes=99999")
                        .ok())
                .contains("had exactly the same results")
                .doesNotContain("more rounds");
    }

    @Test
    void anAdaptiveRunSaysWhichNeighboursAreWithinTheMargin() {
        JsonNode report = json(
                "run --seed 1 --schedule adaptive --margin 150 --matches 5000 -a greedy -a greedy:eval=open -a random -a id:nodes=3000");
        assertThat(report.get("matches").asInt()).isLessThan(5000);
        assertThat(report.get("remarks").toString()).doesNotContain("told apart");
        assertThat(report.at("/standings/0/settled").asBoolean()).isTrue();
    }

    @Test
    void resigningIsNoFaultOnceABotHasPlayed() throws Exception {
        Tools.require("python3");
        Path bot = write("resigner.py", """
                import json, sys
                print(json.dumps({"type": "hello", "protocol": 1, "name": "r"}), flush=True)
                for message in map(json.loads, sys.stdin):
                    if message["type"] == "turn":
                        legal = message["legal"]
                        reply = {"type": "move", "move": legal[0]} if len(legal) > int(sys.argv[1]) else {"type": "resign"}
                        print(json.dumps({"id": message["id"], **reply}), flush=True)
                """);
        JsonNode report = agon(
                        "run",
                        "-a",
                        "Polite=exec:python3 " + bot + " 4",
                        "-a",
                        "Quitter=exec:python3 " + bot + " 99",
                        "-a",
                        "greedy",
                        "--rounds",
                        3,
                        "--seed",
                        1,
                        "--move-time",
                        "10s",
                        "--format",
                        "json")
                .json();
        assertThat(row(report, "Polite").get("forfeits").asInt()).isGreaterThan(1);
        assertThat(report.get("warnings").toString()).contains("Quitter").doesNotContain("Polite");
    }
}
