package agon.exchange;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import agon.game.Games;
import agon.json.Json;
import agon.report.Report;
import agon.spec.BadInput;
import agon.standings.Measure;
import agon.standings.Standing;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsFileTest {
    private static final String CLEAN = "first,second,result\nNo,007,1-0\n007,Zoë,1/2-1/2\nZoë,No,0-1\n";

    @TempDir
    Path folder;

    private List<Standing> rate(String text) throws IOException {
        return ResultsFile.rate(Files.writeString(folder.resolve("results.csv"), text), Games.bundled())
                .standings();
    }

    @ParameterizedTest
    @ValueSource(strings = {"balanced_no_draws", "first_mover_advantage", "with_draws"})
    void ratingsAndIntervalsAgreeWithOrdo(String name) throws IOException {
        Path reference = Path.of("src/test/resources/reference/ratings");
        Report report = ResultsFile.rate(reference.resolve(name + ".csv"), Games.bundled());
        JsonNode players =
                Json.MAPPER.readTree(reference.resolve(name + ".json").toFile()).get("players");
        assertThat(report.standings()).hasSize(players.size());
        for (Standing line : report.standings()) {
            JsonNode expected = players.get(line.rank() - 1);
            Measure.Elo elo = (Measure.Elo) line.measure();
            assertThat(line.name()).isEqualTo(expected.get("name").asText());
            assertThat(elo.elo()).isCloseTo(expected.get("rating").asDouble(), within(3.0));
            assertThat(elo.eloHigh() - elo.elo())
                    .isCloseTo(expected.get("error95").asDouble(), withinPercentage(15));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFfirst,second,result\r\nNo,007,1-0\r\n007,Zoë,½-½\r\nZoë,No,0-1",
                "Spring cup, \"final\n\nFIRST; Second ;Result;\n;;;\nNo;007;1 - 0;\n\n007;Zoë;0,5-0,5\n\"Zoë\";No;0–1\n",
                "date\tresult\tsecond\tfirst\nMay\t1:0\t007\tNo\nMay\tDraw\tZoë\t007\nMay\t0:1\tNo\tZoë\n",
                "Round,White,Black,Result\n1,No,007,1\n1,Zoë,007,*\n2,007,Zoë,½\n3,Zoë,No,0\n4,No,Zoë,\n",
                "white,black,score\nNo,007,1.00\n007,Zoë,.5\nZoë,No,0E+00\nNo,BYE,1\n",
                "model_a,model_b,winner\nNo,007,model_a\n007,Zoë,tie\nZoë,No,model_b\n",
                "id,winner,white_id,black_id\na,white,No,007\nb,draw,007,Zoë\nc,No,Zoë,No\n",
                "Here:\n```\n| Player 1 | Player 2 | Result |\n|:--|---|--:|\n|No|007|1-0|\n|007|Zoë|=|\n|Zoë|No|0-1|\n```\nMore?",
                "[White \"No\"][Black \"007\"][Result \"1-0\"]\n[White \"007\"]\n[Black \"Zoë\"]\n[Result \"1/2-1/2\"]\n"
                        + "[Black \"No\"]\n[White \"Zoë\"]\n1. e4 0-1",
                """
                {A "title"}
                [Event "The \\"big\\" one; {really"]
                [White "No"]
                [Black "007"]
                [Result "1-0"]

                1. e4 {[%clk 0:01] quoting
                [White "Nobody"] 0-1} e5 (1... c5 (1... d5) 0-1) $2 ; or {0-1
                % [White "Nobody"]
                1-0
                \uFEFF[White "007"]
                [Black "Zoë"]
                [Result "1/2-1/2"]
                1/2-1/2 [White "Zoë"] [Black "No"] [Result "0-1"] 0-1
                """,
                "first,second,result\nNo,007,1-0\nfirst,second,result\n007,Zoe\u0308,1/2-1/2\nZoë,No,0-1\n"
            })
    void aFileAsPeopleSaveItRatesAsACleanOneDoes(String text) throws IOException {
        assertThat(rate(text))
                .isEqualTo(rate(CLEAN))
                .extracting(Standing::name)
                .startsWith("No")
                .contains("007", "Zoë");
    }

    @Test
    void anExportMayHaveBeenThroughOtherTools() throws IOException {
        String match = "{'round':1,'game':'tictactoe','players':['Zoë','Al'],'scores':[1,0]}".replace('\'', '"');
        String respelt = match.replace("ë", "e\u0308").replace(":1,", ":1.0,");

        assertThat(rate("# Spring\n[\n" + match + ",\n" + respelt + ",\n]")).isEqualTo(rate(match + "\n" + match));
        assertThat(rate("\uFEFF" + match + "\n\uFEFF" + match)).isEqualTo(rate(match + "\n" + match));
    }

    @Test
    void gamesThatSayNothingOfStrengthAreCounted() throws IOException {
        String game = "[White \"%s\"]\n[Black \"q\"]\n[Result \"%s\"]\n\n1. e4 %2$s\n\n";
        Path file = Files.writeString(
                folder.resolve("games.pgn"),
                game.formatted("p", "*").repeat(2) + game.formatted("q", "1-0") + game.formatted("p", "0-1"));
        List<String> notes = new ArrayList<>();

        assertThat(ResultsFile.rate(List.of(file), Games.bundled(), null, notes::add)
                        .matches())
                .isEqualTo(1);
        assertThat(notes)
                .containsExactly("Passed over 2 unfinished games and 1 game without two different named players.");
    }

    @Test
    void inputPastALimitIsRefused() {
        assertThatThrownBy(() -> rate("[White \"a\"]\n" + "e4 e5\n".repeat(200_000)))
                .hasMessageContaining("limit of 1000000");
        assertThatThrownBy(() -> rate(CLEAN + ",".repeat(10_000))).hasMessageContaining("limit of 10000 columns");
        assertThatThrownBy(() -> rate("[White \"" + "a".repeat(16_000_000))).hasMessageContaining("line longer");
    }

    @Test
    void anotherEncodingIsRefusedAndNotGuessed() throws IOException {
        Path file = Files.writeString(folder.resolve("latin.csv"), CLEAN, ISO_8859_1);
        assertThatThrownBy(() -> ResultsFile.rate(file, Games.bundled())).hasMessageContaining("is not UTF-8");
    }

    @Test
    void pgnMayBeInLatin1OrUtf8OrBoth() throws IOException {
        String games = "[White \"Réti\"]\n[Black \"Grünfeld\"]\n[Result \"1-0\"]\n\n1. Nf3 {é} 1-0\n\n".repeat(5000);
        Path file = Files.writeString(folder.resolve("joined.pgn"), games);
        Files.writeString(file, games, ISO_8859_1, StandardOpenOption.APPEND);
        assertThat(ResultsFile.rate(file, Games.bundled()).standings()).isEqualTo(rate(games + games));
    }

    @Test
    void aByteOrderMarkNamesTheEncoding() throws IOException {
        Path file = Files.writeString(folder.resolve("unicode.txt"), CLEAN, UTF_16);
        assertThat(ResultsFile.rate(file, Games.bundled()).standings()).isEqualTo(rate(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "title/first,second,result/a,b,1-0//a,b,Jan-00 | line 5: the result 'Jan-00'",
                "first,second,result/a,a,1-0 | line 2: 'a' can't play against itself",
                "first,second,result/a,,1-0 | line 2: a player has no name",
                "first,second,result/Smith, J,b,1-0 | more cells than the header",
                "first,second,result/Al,b,1-0/al,b,1-0 | 'Al' and 'al' look like one name",
                "first,second,result/a,b,1 | the result '1'",
                "white,black,winner/a,b, | line 2: it has no winner",
                "first,second,result/a,b,* | no finished game",
                "a;b;c/1;2;3 | Its header has 'a', 'b', 'c'",
                "/[White \"a\"]/[Black \"b\"]/[Result \"1-0\"]/0-1 | line 2: its Result is 1-0, but its moves end in 0-1",
                "[White \"a\"]/{e4/[Event \"b\"]/} | has no }",
                "[White \"a/[Black \"b\"] | should end in",
                "{\"game\":\"tictactoe\",\"players\":[\"ADA\",\"Ada\"],\"scores\":[1,0]} | look like one name",
                "first,second,result | has no results",
                "white,black,result/a,b,0.7 | the result '0.7'",
                "{\"game\":\"tictactoe\",\"players\":[\"a\",\"b\"],\"scores\":[NaN,0]} | 2 players and scores",
                "a,b,1-0 | no line is a header with the columns first, second, result",
                "{\"game\":\"tictactoe\",\"players\":[\"a\"],\"scores\":[1]} | line 1: a match of this game needs 2 players"
            })
    void aMistakeIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> rate(lines.replace('/', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
