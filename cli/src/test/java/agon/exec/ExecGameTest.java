package agon.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.game.Playouts;
import agon.game.State;
import agon.process.Command;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExecGameTest extends OwnGames {
    /** It imports the rules, and fails unless the state that it is given is theirs and is the match's. */
    private static final String BOT = """
            import agon, digits
            def start(match):
                global moves
                assert match.game == "digits"
                moves = match.moves
            def choose(state, clock):
                assert state == digits.Game("".join(moves))
                return state.legal()[-1]
            agon.run(choose, start)
            """;

    @Test
    void theRecipeRunsAsItIsWritten() throws IOException {
        String page = Files.readString(Agon.ROOT.resolve("docs/your-game.md"));
        Files.writeString(folder.resolve("nim.py"), blocks(page, "python").get(0));
        StringBuilder output = new StringBuilder();
        for (String line : String.join("", blocks(page, "sh")).lines().toList()) {
            List<String> words =
                    Command.split(line.replaceAll("  +#.*", "").replaceAll("\\b(nim\\.py|mine)", folder + "/$1"));
            Object[] args = words.subList(1, words.size()).toArray();
            // Serving and playing wait for a person, and have tests of their own.
            if (words.get(1).equals("run")) {
                output.append(stored(Stream.concat(
                                        Stream.of(args), Stream.of("--rounds", 1, "--move-time", "60s", "--nodes", 300))
                                .toArray())
                        .ok());
            } else if (!List.of("serve", "play").contains(words.get(1))) {
                output.append(Agon.run(args).ok());
            }
        }
        assertThat(output).contains("conforms", "matches of nim", "Mine", "Counter");
        assertThat(stored("export").jsonLines())
                .isNotEmpty()
                .allMatch(match -> match.get("faults").isEmpty());
    }

    @Test
    void aBundledGameIsSearchedAlikeWhenItIsAProgram() throws IOException {
        String game = program("ttt.py", "import agon; agon.host(agon.start('tictactoe'), name='noughts')");
        Object[] search = {"analyze", "--agent", "alphabeta:depth=9,eval=0", "--format", "json", "--game", game};
        assertThat(Agon.run(search).json().get("nodes").asInt()).isEqualTo(18_296);
        assertThat(Agon.run("solve", "--game", game, "--moves", "B1,a3").ok()).contains("win");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--schedule=swiss", "--schedule=knockout", "--schedule=adaptive", "--baseline=greedy"})
    void everySchedulePlaysIt(String schedule) throws IOException {
        JsonNode report = stored(
                        "run",
                        "--game",
                        digits("", ""),
                        schedule,
                        "-a",
                        "random",
                        "-a",
                        "id:depth=6",
                        "-a",
                        "mcts:nodes=50",
                        "-a",
                        "champion:nodes=200",
                        "--rounds",
                        2,
                        "--format",
                        "json")
                .json();
        assertThat(report.get("game").asText()).isEqualTo("digits");
        assertThat(stored("export").jsonLines())
                .isNotEmpty()
                .allMatch(match -> match.get("faults").isEmpty()
                        && match.at("/scores/0").asInt() == match.at("/moves/5").asInt() % 2);
    }

    @Test
    void aBotThatImportsTheRulesFollowsChanceAndThreeSeatsOfPoints() throws IOException {
        String game = digits("""
                seat = property(lambda self: (agon.CHANCE, 0, 1, agon.CHANCE, 2, 0, agon.OVER)[len(self.text)])
                def probability(self, move): return {"1": 0, "2": 0.5, "3": 0.5}[move]
                def scores(self): return [sum(map(int, self.text[at::4])) for at in (1, 2, 4)]
                """, "seats=3, scoring='points'");
        stored(
                        "run",
                        "--game",
                        game,
                        "-a",
                        "Bot=" + program("bot.py", BOT),
                        "-a",
                        "maxn:depth=2",
                        "-a",
                        "greedy",
                        "--rounds",
                        2,
                        "--move-time",
                        "60s")
                .ok();
        assertThat(stored("export").jsonLines()).hasSize(12).allSatisfy(match -> {
            assertThat(match.get("faults")).isEmpty();
            assertThat(match.at("/moves/0").asText()).isNotEqualTo("1");
            assertThat(match.at("/scores/2").asInt()).isEqualTo(3);
        });
    }

    @Test
    void fourSeatsHaveBaselinesWithNoneNamed() throws IOException {
        String game = digits("""
                seat = property(lambda self: agon.OVER if len(self.text) == 4 else len(self.text))
                def scores(self): return [int(digit) / sum(map(int, self.text)) for digit in self.text]
                """, "seats=4");
        JsonNode report = stored("run", "--game", game, "--rounds", 1, "--nodes", 100, "--format", "json")
                .json();
        assertThat(report.get("standings")).hasSize(5);
    }

    @Test
    void aPuzzleWithNoGoalInReachEndsUnsolvedAtItsLimit() throws IOException {
        String game = digits("seat = 0", "scoring='puzzle', most_moves=4");
        stored("run", "--game", game, "--rounds", 1).ok();
        assertThat(stored("export").jsonLines())
                .hasSize(6)
                .allMatch(match -> match.at("/scores/0").asInt() == 0)
                .anyMatch(match -> match.get("moves").size() == 4);
    }

    @Test
    void storedMatchesGoOnUntilTheRulesChange() throws IOException {
        stored("run", "--game", digits("", ""), "-a", "random", "-a", "greedy", "--rounds", 1)
                .ok();
        // A file with a new date and the same text is the same game.
        digits("", "");
        stored("extend", "--rounds", 2).ok();
        assertThat(stored("replay", 4).ok()).contains("greedy");
        assertThat(stored("review", 4).ok()).isNotBlank();

        digits("def scores(self): return [0.5, 0.5]", "");
        assertThat(stored("extend", "--rounds", 3).refusal()).contains("digits.py changed since tournament 1");
        assertThat(stored("show", "--match", 4).refusal()).contains("the rules have changed since match 4");
    }

    @Test
    void anExportIsRatedWithoutRunningItsCommand() throws IOException {
        stored("run", "--game", digits("", ""), "-a", "random", "-a", "greedy", "--rounds", 2)
                .ok();
        String export = stored("export").ok();
        program("digits.py", "raise SystemExit('it was run')");
        assertThat(Agon.run("rate", Files.writeString(folder.resolve("a.jsonl"), export))
                        .ok())
                .contains("greedy");
        Path bare = Files.writeString(folder.resolve("b.jsonl"), export.replace("\"scoring\":\"shares\",", ""));
        assertThat(Agon.run("rate", bare).refusal()).doesNotContain("it was run");
    }

    @Test
    void aLongSearchKeepsFewStatesAliveInTheProgram() throws IOException {
        String game = digits("""
                alive = [0]
                def __init__(self, text=""):
                    self.__dict__["text"] = text
                    self.alive[0] += 1
                    assert self.alive[0] < 4200
                def __del__(self): self.alive[0] -= 1
                def legal(self): return list("123456")
                """, "");
        assertThat(Agon.run("perft", "--game", game, "--depth", 6, "--format", "json")
                        .json()
                        .get("nodes")
                        .asInt())
                .isEqualTo(46_656);
    }

    /** The program uses no library, keeps its states in a list, and leaves the playouts to Agon. */
    @Test
    void theProtocolIsEnoughForAnyLanguage() throws IOException {
        String game = program("bare.py", """
                import json, sys
                print(json.dumps({"type": "rules", "protocol": 1, "name": "bare"}), flush=True)
                slots = [(5, 0)] * 4096
                for request in map(json.loads, sys.stdin):
                    stones, seat = slots[request["from"]]
                    for move in request["moves"]:
                        stones, seat = stones - int(move), 1 - seat
                    slots[request["to"]] = stones, seat
                    print(json.dumps({"seat": seat if stones else -2, "legal": ["1", "2"][:stones], "scores": [seat, 1 - seat],
                                      "view": {"stones": stones}, "key": f"{stones} {seat}"}), flush=True)
                """);
        assertThat(Agon.run("check", "--game", game).ok()).contains("conforms");
        assertThat(Agon.run("analyze", "--game", game, "-a", "mcts:nodes=2000", "--format", "json")
                        .json()
                        .get("move")
                        .asText())
                .isEqualTo("2");
    }

    @Test
    void playoutsInTheProgramFollowChanceAndRepeatWithTheirSeed() throws IOException {
        State start = Catalog.bundled().game(digits("""
                seat = property(lambda self: agon.OVER if self.text else agon.CHANCE)
                def probability(self, move): return {"1": 0.9, "2": 0.1, "3": 0}[move]
                """, "")).start();
        double[] scores = new double[2];
        double[] again = new double[2];
        assertThat(((Playouts) start).playOut(-7, 2000, 10, scores)).isEqualTo(2000);
        assertThat(((Playouts) start).playOut(-7, 2000, 10, again)).isEqualTo(2000);
        assertThat(scores)
                .containsExactly(new double[] {0.9, 0.1}, within(0.03))
                .isEqualTo(again);
    }

    private static List<String> blocks(String page, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
