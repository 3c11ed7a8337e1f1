package agon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import agon.cli.Agon;
import agon.text.Figures;
import agon.text.Sheet;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every place that shows a leaderboard shows the same one. */
class SameFiguresTest extends Workbench {
    private static final String FIVE =
            " -a A=random -a B=greedy -a C=alphabeta:depth=2 -a D=random -a E=alphabeta:depth=1";
    private static final String DUELS = "--game tictactoe --rounds 4";
    private static final List<String> RUNS = List.of(
            DUELS + FIVE,
            DUELS + FIVE + " --schedule gauntlet",
            DUELS + FIVE + " --schedule swiss",
            DUELS + FIVE + " --schedule adaptive",
            DUELS + FIVE + " -b Base=random --anchor Base=1000",
            DUELS + FIVE + " --schedule knockout",
            "--game tictactoe --rounds 30 --sprt 0,50 -a A=greedy -a B=random",
            "--game 2048 --rounds 4 -a A=random -a B=greedy",
            "--game 2048:spawn=adversary --rounds 4 -a A=random -a B=greedy -a C=random");

    private static final String LADDER = """
            game: tictactoe
            schedule: ladder
            seed: 1
            rounds: 4
            agents: {A: random, B: greedy, C: "alphabeta:depth=2"}
            """;

    @Test
    void theTableJsonCsvHtmlAndPagesAgreeInEverySchedule() throws Exception {
        for (String options : RUNS) {
            agon((Object[]) ("run --seed 1 " + options).split(" ")).ok();
        }
        JsonNode server = serve(write("ladder.yaml", LADDER));
        awaitMatches(RUNS.size() + 1, 4 * 3 * 2);
        for (int id = 1; id <= RUNS.size() + 1; id++) {
            JsonNode standings = agon("report", id, "--format", "json").json().get("standings");
            String html = agon("report", id, "--format", "html").ok();
            assertSame(
                    standings,
                    Agon.parse(get(server, "/data/tournaments/" + id).body()).get("standings"));
            assertSame(
                    standings,
                    Agon.parse(html.replaceFirst("(?s).*?application/json[^>]*>(.*?)</script>.*", "$1"))
                            .get("standings"));
            assertThat(csv(
                            id,
                            standings.get(0).has("elo")
                                    ? List.of("elo", "elohigh")
                                    : List.of("meanscore", "meanscorehigh")))
                    .usingElementComparator(SameFiguresTest::compareRounded)
                    .startsWith(standings
                            .valueStream()
                            .map(SameFiguresTest::figures)
                            .toArray(Figure[]::new));
            List<String> table = agon("report", id).ok().lines().toList();
            for (JsonNode line : standings) {
                Figure figure = figures(line);
                String value = line.has("elo") ? Figures.signed(figure.value()) : Figures.whole(figure.value());
                assertThat(table)
                        .anyMatch(row -> List.of(row.strip().split(" +"))
                                .containsAll(List.of(
                                        figure.name(), value, "±" + Figures.whole(figure.high() - figure.value()))));
                JsonNode history = Agon.parse(get(server, "/data/bots?tournament=" + id + "&name=" + figure.name())
                                .body())
                        .at("/record/history");
                JsonNode last = history.get(history.size() - 1);
                assertThat(last.get("value").asDouble()).isCloseTo(figure.value(), within(1e-6));
                assertThat(last.get("error").asDouble()).isCloseTo(figure.high() - figure.value(), within(1e-6));
            }
        }
    }

    @Test
    void aSwissOfEqualAgentsIsNotStretchedAndItsExportIsRatedAlike() throws IOException {
        JsonNode standings = agon((Object[])
                        ("run --schedule swiss --rounds 7 --seed 3 --format json" + " -a random".repeat(64)).split(" "))
                .json()
                .get("standings");
        assertThat(standings
                        .valueStream()
                        .filter(line -> line.get("eloLow").asDouble() < 0
                                && line.get("eloHigh").asDouble() > 0))
                .hasSizeGreaterThan(60);
        assertThat(standings.at("/0/elo").asDouble()).isLessThan(200);
        JsonNode rated = Agon.run("rate", write("swiss.jsonl", agon("export").ok()), "--format", "json")
                .json();
        assertThat(rated.at("/standings/0/elo").asDouble())
                .isCloseTo(standings.at("/0/elo").asDouble(), within(0.5));
        List<String> rows = new ArrayList<>(
                agon("export").ok().lines().map(SameFiguresTest::csvRow).toList());
        Collections.shuffle(rows, new Random(1));
        JsonNode withoutRounds = Agon.run(
                        "rate",
                        write("swiss.csv", "first,second,result\n" + String.join("\n", rows)),
                        "--format",
                        "json")
                .json();
        assertThat(withoutRounds.at("/standings/0/elo").asDouble()).isLessThan(200);
    }

    @Test
    void anEntrantThatNeverPlayedHasNoFigures() throws Exception {
        serve(write("class.yaml", """
                game: tictactoe
                rounds: 2
                agents: {Absent: "remote:absent", A: random, B: greedy}
                """));
        agon("withdraw", 1, "Absent").ok();
        awaitMatches(1, 4);
        JsonNode absent = agon("report", "--format", "json").json().at("/standings/2");
        assertThat(absent.get("name").asText()).isEqualTo("Absent");
        assertThat(Stream.of("elo", "eloLow", "eloHigh", "meanScore")).noneMatch(absent::has);
        List<List<String>> cells = cells(1, "elo", "elolow", "elohigh", "meanscore");
        assertThat(cells.stream().flatMap(List::stream).filter(cell -> !cell.isEmpty()))
                .hasSize(2 * 4);
        assertThat(agon("report").ok().lines().filter(row -> row.contains("(withdrawn)")))
                .singleElement()
                .asString()
                .doesNotContain("±");
    }

    private static String csvRow(String exported) {
        JsonNode match = Agon.parse(exported);
        return match.at("/players/0").asText() + "," + match.at("/players/1").asText() + ","
                + match.at("/scores/0").asInt() + "-" + match.at("/scores/1").asInt();
    }

    private record Figure(String name, double value, double high) {}

    private static Figure figures(JsonNode line) {
        String field = line.has("elo") ? "elo" : "meanScore";
        return new Figure(
                line.get("name").asText(),
                line.get(field).asDouble(),
                line.get(field + "High").asDouble());
    }

    /** CSV has six decimals. */
    private static int compareRounded(Figure one, Figure other) {
        boolean isClose = Math.abs(one.value() - other.value()) + Math.abs(one.high() - other.high()) < 1e-5;
        return isClose ? one.name().compareTo(other.name()) : 1;
    }

    private static void assertSame(JsonNode expected, JsonNode actual) {
        assertThat(actual.valueStream().map(SameFiguresTest::figures))
                .containsExactlyElementsOf(
                        expected.valueStream().map(SameFiguresTest::figures).toList());
    }

    private List<Figure> csv(int id, List<String> columns) throws IOException {
        return cells(id, "name", columns.get(0), columns.get(1)).stream()
                .map(row -> new Figure(row.get(0), Double.parseDouble(row.get(1)), Double.parseDouble(row.get(2))))
                .toList();
    }

    private List<List<String>> cells(int id, String... columns) throws IOException {
        Sheet sheet = Sheet.open(csvText(id), key -> key.equals("rank") ? 1 : 0);
        List<List<String>> rows = new ArrayList<>();
        sheet.forEachRow(row -> rows.add(Stream.of(columns)
                .map(key -> row.cells().get(sheet.column(List.of(key))))
                .toList()));
        return rows;
    }

    private BufferedReader csvText(int id) {
        return new BufferedReader(
                new StringReader(agon("report", id, "--format", "csv").ok()));
    }
}
