package agon.definition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Catalog;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.sprt.Hypotheses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefinerTest {
    private static final Definer DEFINER = new Definer(Catalog.bundled(), List.of("ann", "bo"));
    private static final String CLEAN = "seed: 1\nmove-time: 20ms\nsprt: 0,10\nagents:\n  No: random\n  007: greedy\n";

    @TempDir
    Path folder;

    private Draft draft(String name, String text) throws IOException {
        return TournamentFile.read(Files.writeString(folder.resolve(name), text));
    }

    private Definition define(String yaml) throws IOException {
        return DEFINER.define(draft("cup.yaml", yaml));
    }

    private static List<String> times(Definition definition) {
        return definition.entrants().stream()
                .map(entrant -> entrant.time().toString())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFseed: 1\r\nmove-time: 20ms\r\nsprt: 0,10\r\nagents:\r\n  No: random\r\n  007: greedy",
                "# Cup\n---\n\nSeed: 01\nMove_Time: 0.02 S\nSPRT: [0, 10]\nAgents:\n- No: Random\n- 007 = GREEDY\n"
            })
    void aFileAsPeopleSaveItMeansWhatACleanOneDoes(String text) throws IOException {
        Definition definition = define(text);
        assertThat(definition).isEqualTo(define(CLEAN));
        assertThat(definition.entrants()).extracting(Entrant::name).containsExactly("No", "007");
        assertThat(definition.format()).isEqualTo(new Format.Sprt(new Hypotheses(0, 10)));
        assertThat(definition.rounds()).isEqualTo(20_000);
    }

    @Test
    void jsonIsReadToo() throws IOException {
        String json =
                "{\n\t\"seed\": 1, \"moveTime\": \"20ms\", \"sprt\": [0, 10],\n\t\"agents\": {\"No\": \"random\", \"007\": \"greedy\"}}";
        assertThat(DEFINER.define(draft("cup.JSON", json))).isEqualTo(define(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "game: tictactoe~round: 5 | line 2: unknown key 'round'. Did you mean 'rounds'?",
                "rounds: 5~Rounds: 6 | line 2: rounds is given twice",
                "agents: [random]~agents: [greedy] | line 2: agents is given twice",
                "agents:~  A: random~  A: greedy | line 3: two agents are called 'A'",
                "move-time: 1s~clock: 9s | clock can't be used with move-time",
                "move-time: 20 | line 1: '20' should be a time with its unit",
                "rounds: | line 1: rounds has no value",
                "rounds: 0 | whole number from 1",
                "Spring cup~rounds: 5 | line 1: expected a key and its value",
                "agents:~  A: exec: python3 bot.py | line 2: mapping values are not allowed",
                "rounds: 1~---~rounds: 2 | a file holds one tournament",
                "name: &a x~game: *a | game takes one plain value",
                "agents:~  A: alphabeta:eval=own_mvoes | own_moves",
                "game: 2048~agents: [maxn] | line 2: maxn can't play",
                "agents: [random, human] | a person can't enter",
                "agents: [id:eval=open,depth=2, greedy] | put quotes round a spec that has a comma",
                "agents: [random, python3 bot.py] | put exec: before it",
                "sprt: 0,10 | exactly two agents",
                "game: 2048~schedule: swiss | swiss needs a game of two seats",
                "game: isolation:players=3~agents: [random, greedy] | needs at least 3 entrants",
                "agents-from: class.zip | there is no zip or folder",
                "sandbox: docker | should be on, off, or a command with {dir}",
                "memory: 1k | should be a size from 16m",
                "agents-from: class/*~command: x | no submissions match",
                "openings: none.txt | none.txt: no such file"
            })
    void aMistakeIsNamedWithItsPlace(String lines, String message) {
        assertThatThrownBy(() -> define(lines.replace('~', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void eachKindOfEntrantHasItsUsualTime() throws IOException {
        String agents = "agents: [mcts, 'mcts:nodes=9', alphabeta, 'exec:./bot', 'remote:ann']\n";
        assertThat(times(define(agents))).containsExactly("100ms", "untimed", "untimed", "100ms", "1s");
        assertThat(times(define(agents + "game: 2048"))).containsExactly("1ms", "untimed", "untimed", "200ms", "1s");
        assertThat(times(define(agents + "clock: 10s + 100ms"))).containsOnly("10s+100ms");
        Duration measured = Duration.ofMillis(7);
        assertThat(define(agents).entrants().get(4).time().on(measured).lag()).isEqualTo(measured);
        assertThat(define(agents + "lag: 250ms")
                        .entrants()
                        .get(4)
                        .time()
                        .on(measured)
                        .lag())
                .isEqualTo(Duration.ofMillis(250));
    }

    @Test
    void nodesGoOnlyToAgentsWithNoBudgetOfTheirOwn() throws IOException {
        assertThat(define("nodes: 2e3\nagents: [random, mcts, 'mcts:depth=2']").entrants())
                .extracting(entrant -> Budgets.limits(entrant).toString())
                .containsExactly("{}", "{nodes=2000}", "{depth=2}");
    }

    @Test
    void optionsOverrideTheFileAndItsAlternatives() throws IOException {
        Draft typed = new Draft().set(Key.CLOCK, "1s").set(Key.ROUNDS, "3").add("=x=random");
        Definition definition = DEFINER.define(
                draft("cup.yaml", "move-time: 1s\nrounds: 9\nagents: [greedy]").overriddenBy(typed));
        assertThat(definition.rounds()).isEqualTo(3);
        assertThat(times(definition)).containsExactly("1s+0", "1s+0");
        assertThat(definition.entrants().get(1).name()).isEqualTo("=x");
    }

    @Test
    void unnamedTwinsAreNumberedAndNoNameShowsAPath() throws IOException {
        assertThat(define(
                                "agents: [random, random, random=greedy, 'exec:python3 \"/a b/bot.py\" -x', 'exec:/bin/engine', 'remote:*']")
                        .entrants())
                .extracting(Entrant::name)
                .containsExactly("random#2", "random#3", "random", "bot", "engine", "ann", "bo");
    }

    @Test
    void oneAgentRunsAGauntletAgainstTheRosterAtItsBudget() {
        Definition roster = DEFINER.define(new Draft());
        Definition gauntlet = DEFINER.define(new Draft().add("Mine=id:eval=own_moves - 1.5*opp_moves"));
        assertThat(gauntlet.format()).isEqualTo(new Format.Gauntlet());
        assertThat(gauntlet.entrants()).hasSize(10).containsAll(roster.entrants());
        assertThat(Budgets.limits(gauntlet.entrants().get(0)))
                .containsKey("nodes")
                .isEqualTo(Budgets.limits(roster.entrants().get(8)));
    }

    @Test
    void aTimeReplacesTheRostersBudget() {
        Entrant last =
                DEFINER.define(new Draft().set(Key.MOVE_TIME, "5ms")).entrants().get(8);
        assertThat(Budgets.limits(last)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tictactoe",
                "2048",
                "2048:spawn=adversary",
                "isolation:players=4",
                "isolation:slip=0.1",
                "isolation:slip=0.1,players=3"
            })
    void everyVariantHasARosterWithARandomPlayer(String game) {
        assertThat(DEFINER.define(new Draft().set(Key.GAME, game)).entrants())
                .extracting(Entrant::name)
                .contains("random");
    }

    @Test
    void eachMatchingFolderEntersAProgramThatRunsThere() throws IOException {
        for (String student : List.of("Zoe", "al b", ".git", "__MACOSX")) {
            Files.createDirectories(folder.resolve("class").resolve(student).resolve("bot"));
        }
        List<Entrant> entrants = define("agents-from: class/*/bot\ncommand: python3 bot.py\nsandbox: off")
                .entrants();
        assertThat(entrants).extracting(Entrant::name).containsExactly("Zoe", "al b");
        assertThat(entrants.get(1).origin().folder()).isEqualTo(folder.resolve("class/al b/bot"));
    }

    @Test
    void openingsAreReadFromAFileBesideTheTournament() throws IOException {
        Files.writeString(
                folder.resolve("book.txt"), "# Mine\nD4, c2\n\nd4 c2\n{\"moves\":[\"a1\",\"b3\"],\"value\":1}\n");
        assertThat(define("openings: book.txt").openings())
                .extracting(Opening::moves)
                .containsExactly(List.of("d4", "c2"), List.of("a1", "b3"));
        Files.writeString(folder.resolve("book.txt"), "d4 c2\nd4 d4\n");
        assertThatThrownBy(() -> define("openings: book.txt")).hasMessageContaining("book.txt, line 2: move 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"agents: ['exec:x']", "openings: x", "agents-from: '*'\ncommand: x"})
    void theNetworkCannotNameAFileOrCommand(String yaml) {
        assertThatThrownBy(() -> DEFINER.define(TournamentFile.parse(yaml, "request", Origin.NETWORK)))
                .hasMessageContaining("over the network");
    }
}
