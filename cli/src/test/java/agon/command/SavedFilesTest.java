package agon.command;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A file means the same after it was pasted from a web page, saved by Notepad, or written by PowerShell. */
class SavedFilesTest {
    private static final Path GAMES = Path.of("../games/src/main/java/agon");

    @TempDir
    Path folder;

    static Stream<Arguments> files() throws IOException {
        return Stream.of(
                Arguments.of("cup.yaml", "game: tictactoe\nrounds: 3\nseed: 1\n", "run FILE --dry-run"),
                Arguments.of("cup.json", "{'game': 'tictactoe',\n'seed': 1,}\n", "run FILE --dry-run"),
                Arguments.of("tree.yaml", "max:\n  a: 3\n  b: 5\n", "analyze -g tree:file=FILE -a minimax:depth=2"),
                Arguments.of("tree.json", "[[3, 9],\n[4, 5]]\n", "analyze -g tree:file=FILE -a minimax:depth=2"),
                Arguments.of("batch.jsonl", "{\"moves\": [\"a1\"]}\n", "perft --depth 1 --batch FILE"),
                Arguments.of(
                        "export.jsonl",
                        "{\"game\": \"tictactoe\", \"players\": [\"A l\", \"`b\"], \"scores\": [\"1\", 0]}\n",
                        "rate FILE"),
                Arguments.of(
                        "book.txt", "tictactoe:size=3x3,k=3\na1 draw\n", "analyze -g tictactoe -a champion:book=FILE"),
                Arguments.of(
                        "odds.txt",
                        Files.readString(GAMES.resolve("isolation/odds/queens.txt")),
                        "analyze --moves d4,c2 -a greedy:eval=odds,weights=FILE"),
                Arguments.of(
                        "shapes.txt",
                        Files.readString(GAMES.resolve("tictactoe/shapes.txt")),
                        "analyze -g tictactoe:size=9x9,k=5 -a greedy:eval=shapes,weights=FILE"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void theWayOfSavingChangesNothing(String name, String text, String command) throws IOException {
        String pasted = "```text\n" + text.replace(' ', '\u00A0').replace("\n", " \n") + "```\n\n";
        String plain = result(name, text.getBytes(UTF_8), command);

        for (byte[] saved : List.of(
                pasted.getBytes(UTF_8),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.getBytes(UTF_16))) {
            assertThat(result(name, saved, command)).isEqualTo(plain);
        }
    }

    private String result(String name, byte[] contents, String command) throws IOException {
        String file = Files.write(folder.resolve(name), contents).toString();
        Object[] words = Stream.of((command + " --format json").split(" "))
                .map(word -> word.replace("FILE", file))
                .toArray();
        return Agon.run(words).ok().replaceAll("\"(ms|seconds)\":[\\d.E-]+", "");
    }
}
