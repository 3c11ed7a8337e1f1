package agon.exec;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistakenRulesTest extends OwnGames {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            def view(self): return {"board": [self.text], "x": 1 / ("32" not in self.text)} | 3,2 | ZeroDivisionError
            def view(self): return {"board": [self.text], "x": 1 / (self.text != "31323")} | 3,1,3,2,3 | digits.py", line
            def legal(self): return sys.exit(3) if "22" in self.text else ["1", "2"] | 2,2 | exited with status 3
            def legal(self): return [] if "2" in self.text else ["1", "2"] | 2 | no legal move, but the seat is not OVER
            def legal(self): return [1, 2] | | each legal move should be a string
            def legal(self): return ["1", "2", "1"] | | '1' is listed twice
            def legal(self): return [str(n) for n in range(5000)] | | the limit is 4096
            def legal(self): return ["1", "2 "] | | can't be a move
            def scores(self): return [1, -1] | .,.,.,.,.,. | shares that add up to 1
            def seat(self): return 0 | | seat should be a field or a @property
            seat = 2 | | seat should be a seat from 0 to 1
            def play(self, move): pass | . | play() returned None
            def play(self, move): return Game(self.text + str(random.random())[2:9]) | . | leave the dice to the seat CHANCE
            def play(self, move): self.__dict__["text"] += move; return self | . | of the position before it
            def view(self): return {"board": "..."} | | board is a list of rows
            def view(self): return {"board": [], "seen": {1}} | | {1} can't be sent
            def features(self, seat): return {"own moves": 1} | | names of letters
            seat = agon.CHANCE; probability = lambda self, move: 0.3 | | probabilities should be numbers that add up to 1
            """)
    void aMistakeIsExplainedWithTheShortestSequenceThatShowsIt(String member, @Nullable String moves, String words)
            throws IOException {
        Agon.Result check = Agon.run("check", "--game", digits(member, ""), "--format", "json");
        assertThat(check.status()).as(check.err()).isEqualTo(1);
        JsonNode violation = Agon.parse(check.out()).at("/violations/0");
        assertThat(violation.get("problem").asText()).contains(words).doesNotContain("rules.py");
        String found =
                violation.get("moves").valueStream().map(JsonNode::asText).collect(Collectors.joining(","));
        assertThat(found).matches(Objects.requireNonNullElse(moves, ""));
    }

    @Test
    void aNameThatCantBeTypedIsFoundByTheCheck() throws IOException {
        String game = digits(
                "def legal(self): return ['1', '2 2']\ndef scores(self): return [1, 0]\n"
                        + "def play(self, move): return Game(self.text + move[0])",
                "");
        assertThat(Agon.run("check", "--game", game).out()).contains("does not conform", "'2 2' can't be typed");
    }

    @Test
    void whatIsNoGameIsRefusedWithTheReason() throws IOException {
        assertThat(show(program("a.py", "def broken(:"))).contains("SyntaxError", "a.py");
        assertThat(show(program("b.py", "print('hi')"))).contains("exited with status 0", "agon.host");
        assertThat(show(program("c.py", "import agon; agon.run(None)"))).contains("it is a bot");
        assertThat(show(digits("", "seats=5"))).contains("seats", "1 to 4");
        assertThat(show(digits("", "scoring='point'"))).contains("Did you mean 'points'");
    }

    @Test
    void rulesThatHangAreEndedAndShownWhere() throws IOException {
        String game = digits("def view(self):\n    while True: pass", "timeout=1");
        assertThat(show(game)).contains("failed at the start", "hung for 1s", "in view");
    }

    @Test
    void aMatchWithNoEndStopsTheRunBeforeAnyAgentThinks() throws IOException {
        String game = digits("seat = 0\ndef play(self, move): return Game(move)", "");
        assertThat(stored("run", "--game", game).refusal()).contains("never ends", "(10000 moves)");
    }

    /** The rules break only where no random match goes: among searches, or between programs that repeat one move. */
    @ParameterizedTest
    @ValueSource(strings = {"minimax:depth=6", "mcts:nodes=100000", "program"})
    void aCrashDuringPlayStopsTheRunAndForfeitsNobody(String agent) throws IOException {
        String game = digits(
                "def scores(self): return [1, 0] if len(set(self.text[2:])) > 1 or '2' not in self.text[2:] else 1 / 0",
                "");
        String player =
                agent.equals("program") ? program("bot.py", "import agon; agon.run(lambda state, clock: '2')") : agent;
        Agon.Result run = stored("run", "--game", game, "-a", "A=" + player, "-a", "B=" + player, "--move-time", "60s");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("the rules of digits failed after", "2,2,2,2: ZeroDivisionError");
        assertThat(stored("export").jsonLines())
                .allMatch(match -> match.get("faults").isEmpty());
    }

    @Test
    void slowRulesMakeNoAgentLate() throws IOException {
        String game = digits("def features(self, seat): time.sleep(0.005); return {'n': 1}", "");
        stored(
                        "run",
                        "--game",
                        game,
                        "-a",
                        "id:eval=n",
                        "-a",
                        "greedy:eval=n",
                        "--rounds",
                        2,
                        "--move-time",
                        "1ms",
                        "--grace",
                        "0")
                .ok();
        assertThat(stored("export").jsonLines())
                .hasSize(4)
                .allMatch(match -> match.get("faults").isEmpty());
    }

    @Test
    void theWaitForAnotherProcessOfTheRulesIsCountedApart() throws IOException {
        // A process answers only once two have come to the meeting, so one of the threads must start a second.
        Path meeting = folder.resolve("meeting");
        Game game = Catalog.bundled().game(digits("""
                def view(self):
                    import os
                    if os.path.exists(meeting := "%s"):
                        open(f"{meeting}/{os.getpid()}", "w").close()
                        while len(os.listdir(meeting)) < 2: time.sleep(0.01)
                    return {"board": []}
                """.formatted(meeting), "timeout=60"));
        ExternalRules rules = (ExternalRules) game;
        State state = Moves.reach(game, null, List.of("1"));
        Files.createDirectory(meeting);
        Supplier<Long> ask = () -> {
            rules.verify(state.copy());
            return rules.startUpNanos().getAsLong();
        };
        List<CompletableFuture<Long>> waits = Stream.generate(
                        () -> CompletableFuture.supplyAsync(ask, task -> new Thread(task).start()))
                .limit(2)
                .toList();
        assertThat(waits).filteredOn(wait -> wait.join() > 0).hasSize(1);
    }

    @Test
    void aSiteTriesBrokenRulesOnceAndLosesOnlyTheirReplays() throws IOException {
        stored("run", "--game", digits("", ""), "-a", "random", "-a", "random", "--rounds", 3)
                .ok();
        Path starts = folder.resolve("starts");
        program("digits.py", "open('" + starts + "', 'a').write('x')");
        assertThat(stored("site", folder.resolve("site")).err()).contains("has changed: 6");
        assertThat(starts).hasContent("x");
    }

    private static String show(String game) {
        return Agon.run("show", "--game", game).refusal();
    }
}
