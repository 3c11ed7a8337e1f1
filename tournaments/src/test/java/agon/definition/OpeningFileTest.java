package agon.definition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.spec.BadInput;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningFileTest {
    private static final Games GAMES = Games.bundled();
    private static final String SUDOKU =
            "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
    private static final String SOLUTION =
            "483921657967345821251876493548132976729564138136798245372689514814253769695417382";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#book\nd4 c2 e5",
                "1. d4 c2 2. e5",
                "- d4c2-e5#run together",
                "['d4', 'c2', 'e5']",
                "d4 (the centre) c2 e5",
                "{\"opening\": [\"d4\", \"c2\", \"e5\"]}",
                "```json\n[\n{\"name\": \"A\",\n\"moves\": [\"d4\", \"c2\", \"e5\"],},\n[\"d4 c2 e5\"]]\n```",
                "1.d4 1...C2 2.e5!? *",
                "moves\n7) d4,c2;e5 # the usual",
                "```\n// A title\nCentre game: d4 {or a1} c2 $1 e5\n```",
                "{a comment} \"d4\"\t\"c2\"\u00A0e5",
                "[Event \"Book\"]\n\n1. d4 c2 (1... a1)\n2. e5 ; a comment\n1/2-1/2\n"
            })
    void anOpeningMayHaveNumbersAndComments(String text) {
        assertThat(OpeningFile.read(text, "book", false, GAMES.get("isolation")))
                .containsExactly(new Opening(null, List.of("d4", "c2", "e5")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"name\": \"A\", \"line\": \"d4\"}", "{\"moves\": 3}", "d4c2c2", "[[\"d4\"], [\"z9\"]]"})
    void anOpeningThatCannotBeReadIsNeverTakenForTheStart(String text) {
        assertThatThrownBy(() -> OpeningFile.read(text, "book", false, GAMES.get("isolation")))
                .isInstanceOf(BadInput.class);
    }

    @Test
    void everyPuzzleOfAListOrASpreadsheetIsFound() {
        String other = "0".repeat(9) + SUDOKU.substring(9);
        List<String> both = boards("sudoku", SUDOKU + "\n" + other);
        String cells = (SUDOKU + "0".repeat(9) + other)
                .replaceAll(".{9}", "$0\n")
                .replaceAll("\\d(?=\\d)", "$0\t")
                .replace("0", "");

        assertThat(boards("sudoku", "[\"" + SUDOKU + "\", \"" + other + "\"]"))
                .hasSize(2)
                .isEqualTo(both);
        assertThat(boards("sudoku", "{\"id\":1,\"quiz\":\"" + SUDOKU + "\"}\n{\"id\":2,\"quiz\":\"" + other + "\"}"))
                .isEqualTo(both);
        assertThat(boards("sudoku", cells)).isEqualTo(both);
    }

    @Test
    void aPositionThatBeginsWithABlockedSquareIsNoComment() {
        assertThat(boards("isolation:size=3x3", "#book\n# or/not\n#../0../.1.:0 # this one"))
                .hasSize(1);
        assertThatThrownBy(() -> boards("isolation:size=3x3", "#../0../.1:0")).hasMessageContaining("line 1");
    }

    static Stream<String> sudokus() {
        String dotted = SUDOKU.replace('0', '.');
        String rows = SUDOKU.replaceAll(".{9}", "$0\n");
        String boxes = dotted.replaceAll("(...)(...)(...)", "|$1|$2|$3|\n");
        String lists = rows.strip()
                .replaceAll("\\d(?=\\d)", "$0,")
                .replaceAll(".+", "[$0]")
                .replace("\n", ",\n");
        return Stream.of(
                "grid = np.array([" + lists + "])",
                "{\"id\": 1, \"board\": [" + lists.replace(",", ",\n") + "], \"solution\": \"" + SOLUTION + "\"}",
                "{\"position\": [" + lists + "], \"moves\": 49}",
                "| ".repeat(9) + "|\n" + "|-".repeat(9) + "|\n"
                        + rows.replaceAll("\\d", "|$0").replace("\n", "|\n").replace('0', ' '),
                rows.replace('0', '·'),
                "1465\n" + dotted + " ED=11.9/11.9/11.3",
                "0000183b305c " + SUDOKU + "  1.2",
                "id,puzzle,solution,clues,difficulty\n17," + dotted + "," + SOLUTION + ",32,0.0",
                "solution;quiz\n\"" + SOLUTION + "\";\"" + SUDOKU + "\"\n;",
                dotted + ":1:" + SOLUTION,
                dotted + "\n" + SOLUTION + "\n" + "-".repeat(81),
                SUDOKU.replace('0', '-') + "#Easy",
                "12. " + SUDOKU.replaceAll("\\d", "$0 "),
                SUDOKU.replaceAll("(...)(...)(...)", "$1$2 $3/"),
                "Grid 01\n" + rows + "Solution\n" + SOLUTION.replaceAll(".{9}", "$0\n"),
                "#AAnn\n#B03-08-2006\n#Uhttp://example.org/\n[Puzzle]\n" + rows.replace('0', '.') + "[State]\n4"
                        + rows.substring(1),
                "*-----------*\n" + boxes.replaceAll("(.*\n){3}", "$0|---+---+---|\n") + "Version 4.2n",
                "1\n9 9\n\n"
                        + rows.replace('0', '_').replaceAll("[_\\d]", "$0 ").replaceAll("(.*\n){3}", "$0\n"),
                rows.replaceAll("\\d(?=\\d)", "$0,").replace("0", ""),
                "```\nboard = [\n" + rows.replaceAll("\\d(?=\\d)", "$0, ").replaceAll(".+", "  [$0],") + "]\n```",
                "╔═══╤═══╗\n" + boxes.replace('|', '│').replace('.', 'x'));
    }

    @ParameterizedTest
    @MethodSource("sudokus")
    void aSudokuIsFoundInAnyLayout(String text) {
        assertThat(boards("sudoku", text)).isEqualTo(boards("sudoku", SUDOKU));
    }

    static Stream<String> damagedSudokus() {
        String rows = SUDOKU.replaceAll(".{9}", "$0\n");
        return Stream.of(
                SUDOKU.substring(2) + "," + SOLUTION,
                SUDOKU + "0",
                "3.0206E+78,easy",
                "3" + SUDOKU.substring(1) + " ED=1.2",
                SUDOKU.replaceFirst("2", "o"),
                rows.substring(1),
                rows.substring(10) + "Grid 03\n" + rows,
                rows.replace("700000008", "7000000008"),
                rows.replace('0', ' '));
    }

    @ParameterizedTest
    @MethodSource("damagedSudokus")
    void aDamagedSudokuIsRefusedAndNotPassedOver(String text) {
        assertThatThrownBy(() -> boards("sudoku", SUDOKU + "\n" + text)).hasMessageContaining("file, line ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "125340678",
                "board,moves\n12534_678,3",
                "board,moves\n125340678.0,3.0",
                "{\"start\": [1, 2, 5, 3, 4, 0, 6, 7, 8], \"solution\": [5, 2, 1]}",
                "|1|2|5|\n|3|4| |\n|6|7|8|",
                "8. 1 2 5 3 4 0 6 7 8",
                " 17   1 2 5 3 4 0 6 7 8   3 1,024",
                "(1, 2, 5, 3, 4, 0, 6, 7, 8) -> (0, 1, 2, 3, 4, 5, 6, 7, 8)",
                "{1, 2, 5, 3, 4, 0, 6, 7, 8}, // easy",
                "Puzzle 1: 125/340/678",
                "1\n3\n\nStart\n1 2 5\n3 4 _\n6 7 8\n\nGoal:\n0 1 2\n3 4 5\n6 7 8\n",
                "+---+\n|125|\n+---+\n|340|\n|678|"
            })
    void slidingTilesAreFoundInAnyLayout(String text) {
        assertThat(boards("sliding", text)).isEqualTo(boards("sliding", "1,2,5/3,4,0/6,7,8"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s %s %s %s", "%s/%s/%s/%s", "%s\n%s\n%s\n%s", "7 %s %s %s %s 2"})
    void theBlankMayBeTheNumberAfterTheLastTile(String layout) {
        String text = layout.formatted("1 5 2 3", "4 16 6 7", "8 9 10 11", "12 13 14 15");
        assertThat(boards("sliding:size=4x4", text)).isEqualTo(boards("sliding:size=4x4", text.replace("16", "0")));
    }

    /** A puzzle's number often equals its last tile, and its length its first. */
    @ParameterizedTest
    @ValueSource(strings = {"%1$d %2$s", "%2$s %3$d", "%1$d\t%2$s\t%3$d", "%1$d: %2$s"})
    void aNumberBesideAPuzzleIsNeverTakenForATile(String layout) {
        Game game = GAMES.get("sliding:size=4x4");
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder plain = new StringBuilder();
        StringBuilder numbered = new StringBuilder();
        for (int i = 0; i < 300; i++) {
            String tiles = game.drawPosition(random).orElseThrow().replaceAll("[,/]", " ");
            plain.append(tiles).append('\n');
            numbered.append(layout.formatted(i % 20, tiles, random.nextInt(20))).append('\n');
        }
        assertThat(boards("sliding:size=4x4", numbered.toString()))
                .isEqualTo(boards("sliding:size=4x4", plain.toString()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sliding | 1 2 5 3 4 0 6 7 8 9 10 11 12 13 14 15 | size=3x3 needs 9",
                "sliding:size=4x4 | 1 2 5 3 4 0 6 7 8 | size=4x4 needs 16",
                "sliding | 125340678~12534678 | line 2",
                "sliding | 125340678~3 1 2 5 3 4 0 6 7 7 | line 2",
                "sliding | 125340678~021345678 | line 2: position '021345678': it is unsolvable",
                "sliding | 1 2 5~3 4 0~6 7 9 | line 3",
                "sliding | 1 2 5 3 4 16 6 7 8 9 10 11 12 13 14 15 | size=3x3 needs 9",
                "sliding | 1 2 5~3 4 4~6 7 8 | line 2",
                "sliding | 125340678~1 2 5~3 4 0 | after 2 of its 3 rows",
                "sliding | 125340678~Goal~1 2 3~4 5 6~7 8 0 | goal=",
                "sliding | 125340678~goal = [[1,2,3],~[4,5,6],~[7,8,0]] | goal=",
                "sliding | 125340678 123456780 | Leave only one",
                "sliding:size=3x2 | 1,2/3,0/4,5 | each row should have 3",
                "sliding | Title~012345678 | has nothing that a match"
            })
    void aMistakeInSlidingTilesIsNamed(String game, String lines, String message) {
        assertThatThrownBy(() -> boards(game, lines.replace('~', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void inputPastALimitIsRefused() {
        assertThatThrownBy(() -> boards("sliding", "1 2 5 3 4 0 6 7 8 ".repeat(600)))
                .hasMessageContaining("at most 10000");
        assertThatThrownBy(() -> boards("sliding", "{\"position\":" + "[".repeat(990) + "]".repeat(990) + "}"))
                .isInstanceOf(BadInput.class);
    }

    private static List<String> boards(String spec, String text) {
        Game game = GAMES.get(spec);
        return OpeningFile.read(text, "file", true, game).stream()
                .map(start -> game.view(Moves.reach(game, start.position(), start.moves()))
                        .toString())
                .toList();
    }
}
