package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Values;
import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the lab is given and refused, which takes no browser to see. */
class LabDataTest {
    private static final String RACE = "{'game':'tictactoe','formula':'lines','rivals':['zero'],'nodes':10,'rounds':1}";
    private static final String ENDLESS =
            "{'game':'2048','formula':'empty','rivals':['snake'],'nodes':20000,'rounds':500}";
    private static final String SEARCH = search("tictactoe", "", "mcts", 2, "lines");

    private static Site site;
    private static Visitor teacher;

    @BeforeAll
    static void startServer(@TempDir Path folder) {
        site = new Site(folder);
        teacher = Visitor.registered(site, "teacher", "--admin");
    }

    @AfterAll
    static void stopServer() {
        site.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe | ''    | minimax | 9 | lines
            isolation | d4,c2 | id      | 5 | own_moves - 2*opp_moves
            connect4  | d     | maxn    | 3 | own_centre
            """)
    void aSearchIsTheOneThatAnalyzeMakes(String game, String moves, String agent, int depth, String formula) {
        JsonNode lab = teacher.answer("/searches", search(game, moves, agent, depth, formula));

        assertThat(lab.get("cut").isNull()).isTrue();
        assertSameAsAnalyze(lab, "--game", game, "--moves", moves, "--depth", depth, "-a", agent + ":eval=" + formula);
    }

    @Test
    void aSearchThatIsTooSlowSaysSoAndIsWholeAtALesserDepth() {
        JsonNode lab = teacher.answer("/searches", search("isolation", "", "minimax", 12, "own_moves"));

        int depth = lab.get("depth").asInt();
        assertThat(lab.get("cut").asText())
                .startsWith("depth 12 takes more than")
                .endsWith("to depth " + depth);
        assertSameAsAnalyze(lab, "--depth", depth, "-a", "minimax:eval=own_moves");
    }

    @Test
    void everyGameExplainsItsFeaturesAndEachOfItsSearchersShowsATree() {
        for (JsonNode offered : teacher.answer("/about").get("games")) {
            String name = offered.get("name").asText();
            JsonNode game = teacher.answer("/game?game=" + name);
            assertThat(game.get("features").findValuesAsText("summary"))
                    .isNotEmpty()
                    .noneMatch(String::isBlank);
            List<String> moves = new ArrayList<>();
            for (JsonNode at = position(name, moves); at.get("next").asInt() < 0; at = position(name, moves)) {
                moves.add(at.at("/legal/0").asText());
            }
            assertThat(position(name, moves).get("features")).hasSameSizeAs(game.get("features"));
            // The first is the one that the page begins with, and a planner in a puzzle.
            String agent = game.at("/searchers/0/name").asText();
            String question = search(
                    name, String.join(",", moves), agent, 2, game.get("formula").asText());
            assertThat(teacher.answer("/searches", question).at("/tree/children"))
                    .as(name)
                    .isNotEmpty();
        }
    }

    @Test
    void aPuzzlesUsualBudgetSolvesItWithAWeakHeuristic() {
        int nodes = teacher.answer("/game?game=sliding").at("/nodes/usual").asInt();
        JsonNode race = teacher.answer(
                "/races",
                "{'game':'sliding','formula':'misplaced','rivals':['manhattan'],'nodes':%d,'rounds':5}"
                        .formatted(nodes));

        assertThat(await(race, "finished").findValuesAsText("solved")).containsExactly("5", "5");
    }

    @Test
    void aRaceIsKnownByWhatWasAskedForThoughItsTournamentAddsAnEntrant() {
        String asked = "{'game':'2048:spawn=adversary','formula':'empty','rivals':['snake'],'nodes':1,'rounds':1}";
        JsonNode race = teacher.answer("/races", asked);

        assertThat(await(race, "finished").get("entrants")).hasSize(3);
        assertThat(teacher.answer("/races/" + race.get("id")).get("race"))
                .isEqualTo(Agon.parse(asked.replace('\'', '"')));
    }

    @Test
    void eachStudentHasOneRaceWhichNoOtherStudentCanStopOrCrowdOut() {
        List<Visitor> students = Stream.of("ann", "ben", "cem")
                .map(name -> Visitor.registered(site, name))
                .toList();
        List<JsonNode> races = students.stream()
                .map(student -> student.answer("/races", ENDLESS))
                .toList();
        assertThat(races).doesNotHaveDuplicates();
        assertThat(teacher.answer("/home").findValuesAsText("name")).doesNotContain("2048 race");

        assertThat(students.get(0).answer("/races", ENDLESS)).isEqualTo(races.get(0));
        assertThat(students.get(0).post(stop(races.get(1)), "{}").statusCode()).isEqualTo(403);
        students.get(1).answer(stop(races.get(1)), "{}");
        teacher.answer(stop(races.get(2)), "{}");
        await(students.get(0).answer("/races", RACE), "finished");

        races.forEach(race -> await(race, "interrupted"));
    }

    @Test
    void onlyAStudentsLatestRacesAreKept() {
        Visitor student = Visitor.registered(site, "dan");
        List<JsonNode> races = Stream.generate(() -> await(student.answer("/races", RACE), "finished"))
                .limit(11)
                .toList();

        assertThat(student.get("/races/" + races.get(0).get("id")).statusCode()).isEqualTo(404);
        assertThat(student.answer("/races/" + races.get(1).get("id")).get("race"))
                .isEqualTo(Agon.parse(
                        RACE.replace("tictactoe", "tictactoe:size=3x3,k=3").replace('\'', '"')));
    }

    @Test
    void workNeedsATokenAndATournamentTheOrganisers() {
        Visitor student = Visitor.registered(site, "eve");
        String game = "{'game':'tictactoe'}";
        for (Visitor stranger : List.of(new Visitor(site, ""), new Visitor(site, "agon_guessed"))) {
            assertThat(stranger.post("/races", RACE).statusCode()).isEqualTo(401);
            assertThat(stranger.post("/searches", SEARCH).statusCode()).isEqualTo(401);
        }
        assertThat(student.answer("/searches", SEARCH).get("line")).isNotEmpty();
        assertThat(student.post("/bundled-agents", game).statusCode()).isEqualTo(401);
        assertThat(teacher.post("/bundled-agents", game).statusCode()).isEqualTo(200);
    }

    @Test
    void workBeyondTheLabsBoundsIsRefused() {
        assertRefused("/races", RACE.replace("'nodes':10", "'nodes':20001"), "from 1 to 20000");
        assertRefused("/races", RACE.replace("'rounds':1", "'rounds':501"), "from 1 to 500");
        assertRefused("/races", RACE.replace("'lines'", "'lines,depth=200'"), "column 6");
        assertRefused("/races", RACE.replace("'zero'", "'zero,memory=4000'"), "heuristic");
        assertRefused("/races", RACE.replace("'zero'", "null"), "rivals");
        assertRefused("/races", RACE.replace("tictactoe", "tree:file=tree.yaml"), "over the network");
        assertRefused("/searches", SEARCH.replace("mcts", "exec:true"), "agent");
        assertRefused("/searches", SEARCH.replace("[]", "['a1','a1']"), "move 2");
        assertRefused("/searches", SEARCH.replace(":2", ":13"), "from 1 to 12");
        assertRefused("/searches", "{}", "formula");
    }

    private static String search(String game, String moves, String agent, int depth, String formula) {
        String list = moves.isEmpty() ? "" : "'" + moves.replace(",", "','") + "'";
        return "{'game':'%s','position':'','moves':[%s],'agent':'%s','depth':%d,'formula':'%s'}"
                .formatted(game, list, agent, depth, formula);
    }

    private static JsonNode position(String game, List<String> moves) {
        return teacher.answer("/position?game=" + game + "&moves=" + String.join(",", moves));
    }

    private static String stop(JsonNode race) {
        return "/races/" + race.get("id") + "/stop";
    }

    private static JsonNode await(JsonNode race, String status) {
        return teacher.await(
                "/tournaments/" + race.get("id"),
                report -> report.get("status").asText().equals(status));
    }

    private static void assertSameAsAnalyze(JsonNode lab, Object... options) {
        JsonNode command = Agon.run(Stream.concat(Stream.of("analyze", "--format", "json"), Stream.of(options))
                        .toArray())
                .json();
        for (String field : List.of("line", "depth", "nodes")) {
            assertThat(lab.get(field)).as(field).isEqualTo(command.get(field));
        }
        assertThat(lab.get("value").asText())
                .isEqualTo(Values.describe(command.get("value").asDouble()));
    }

    private static void assertRefused(String path, String body, String why) {
        HttpResponse<String> response = teacher.post(path, body);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(400);
        assertThat(response.body()).contains(why);
    }
}
