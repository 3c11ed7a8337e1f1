package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;

class ChartTest {
    private static final String MARKUP = "</text><script>&'\uFFFF";

    @TempDir
    Path folder;

    private Agon.Result agon(Object... args) {
        return Agon.run(Stream.concat(Stream.of(args), Stream.of("--db", folder.resolve("agon.db")))
                .toArray());
    }

    /** It fails unless the file is well-formed XML. */
    private static List<String> texts(String svg) throws Exception {
        assertThat(svg).doesNotContain("NaN", "Infinity", "<script");
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    @Test
    void aChartHasTheFiguresOfTheReportInOrderOfRankOrOfEntry() throws Exception {
        JsonNode best = agon(
                        "run",
                        "-a",
                        MARKUP + "=random",
                        "-a",
                        "v2=greedy",
                        "-a",
                        "v3=id:nodes=2000",
                        "--name",
                        MARKUP,
                        "--seed",
                        1,
                        "--format",
                        "json")
                .json()
                .at("/standings/0");
        double elo = best.get("elo").asDouble();
        String figure =
                "+" + Math.round(elo) + " ±" + Math.round(best.get("eloHigh").asDouble() - elo);
        String name = "</text><script>&'?";
        assertThat(texts(agon("report", "--format", "svg").ok())).containsSubsequence("v3", figure, "v2", name);
        assertThat(texts(agon("report", "--chart", "progress").ok())).endsWith(name, "v2", "v3");
        assertThat(agon("report", "--chart", "sprt").refusal()).contains("only a tournament with sprt");
    }

    @Test
    void anSprtDrawsItsPathUnlessAskedForItsStandings() throws Exception {
        String svg = agon(
                        "run",
                        "-a",
                        "New=id:nodes=500",
                        "-a",
                        "Old=random",
                        "--sprt",
                        "0,100",
                        "--seed",
                        1,
                        "--format",
                        "svg")
                .ok();
        assertThat(texts(svg))
                .contains("Log-likelihood ratio")
                .anyMatch(text -> text.startsWith("New against Old: H1"));
        assertThat(texts(agon("report", "--chart", "standings").ok())).contains("Elo, with 95% intervals");
    }

    @ParameterizedTest
    @CsvSource({"2048, Mean score", "jugs, Puzzles solved"})
    void otherKindsOfGameAreDrawnByWhatRanksThem(String game, String axis) throws Exception {
        agon("run", "--game", game, "-a", "random", "-a", "random", "--rounds", 2)
                .ok();
        for (String chart : List.of("standings", "progress")) {
            assertThat(texts(agon("report", "--chart", chart).ok()))
                    .contains("random#2")
                    .anyMatch(text -> text.startsWith(axis));
        }
    }
}
