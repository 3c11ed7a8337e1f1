package agon.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.spec.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsCommandLineTest {
    @Test
    void backslashesAreSpecialOnlyBeforeADoubleQuote() {
        assertThat(WindowsCommandLine.split(" a\\\\b  d\"e f\"g\t\"\" ")).containsExactly("a\\\\b", "de fg", "");
        assertThat(WindowsCommandLine.split("a\\\\\\\"b c")).containsExactly("a\\\"b", "c");
        assertThat(WindowsCommandLine.split("a\\\\\\\\\"b c\" d")).containsExactly("a\\\\b c", "d");
        assertThat(WindowsCommandLine.split("\"a \"\"b\"\" c\" \"open end")).containsExactly("a \"b\" c", "open end");
    }

    @Test
    void singleQuotesGroupAsInTheManualAndApostrophesStay() {
        assertThat(WindowsCommandLine.split("-a 'Mine=exec:python3 \"my bot.py\"' --game='exec:a b'"))
                .containsExactly("-a", "Mine=exec:python3 \"my bot.py\"", "--game=exec:a b");
        assertThat(WindowsCommandLine.split("'t_Hooft C:\\O'Brien\\a \"exec:python 'a b'\" D'Arcy"))
                .containsExactly("'t_Hooft", "C:\\O'Brien\\a", "exec:python 'a b'", "D'Arcy");
    }

    @Test
    void wildcardsAreExpandedUnlessQuotedOrAnOptionsValue(@TempDir Path folder) throws IOException {
        Path first = Files.createFile(folder.resolve("a.csv"));
        Path second = Files.createFile(folder.resolve("b.CSV"));
        String all = folder + "/*.csv";
        assertThat(WindowsCommandLine.split("rate " + all + " 2*own"))
                .containsExactly("rate", first.toString(), second.toString(), "2*own");
        assertThat(WindowsCommandLine.split("'" + all + "' --agents-from " + all))
                .containsExactly(all, "--agents-from", all);
    }

    @Property(seed = "1", tries = 300)
    void quotedWordsReadBackTheSame(@ForAll List<@Chars({'a', ' ', '"', '\'', '\\', '*', '=', '\n'}) String> words) {
        String line = words.stream().map(WindowsCommandLine::quote).collect(Collectors.joining(" "));
        assertThat(WindowsCommandLine.split(line)).isEqualTo(words);
    }

    @Test
    void aBatchFileGetsNothingThatCmdWouldRunOrRewrite() {
        assertThat(WindowsCommandLine.quote(List.of("C:\\my bot.CMD", "-v", "a&b", "")))
                .containsExactly("C:\\my bot.CMD", "-v", "\"a&b\"", "\"\"");
        for (String word : List.of("%PATH%", "a\"&b")) {
            assertThatThrownBy(() -> WindowsCommandLine.quote(List.of("bot.bat", word)))
                    .isInstanceOf(BadInput.class);
        }
    }
}
