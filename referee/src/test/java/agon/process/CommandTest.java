package agon.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandTest {
    @Test
    void quotesGroupWordsAndNothingElseIsSpecial() {
        assertThat(Command.split("python3  \"my bot.py\" --name='a b' '' $HOME *;| C:\\bots"))
                .containsExactly("python3", "my bot.py", "--name=a b", "", "$HOME", "*;|", "C:\\bots");
        assertThatThrownBy(() -> Command.split("python3 bob's.py")).hasMessageContaining("never closed");
    }

    @Property(seed = "1")
    void theRecordedCommandReadsBackAsTheSameWords(@ForAll List<@Chars({'a', ' ', '"', '\'', '\\'}) String> words) {
        assertThat(Command.split(new Command(words, Path.of("")).toString())).isEqualTo(words);
    }

    @Test
    void aPathWithASpaceNeedsQuotesAndIsResolvedFromItsFolder(@TempDir Path folder) throws IOException {
        Path bot = Files.createFile(folder.resolve("my bot"));
        Origin origin = new Origin(folder);
        assertThatThrownBy(() -> Command.of(Spec.parse("exec:'./my bot'"), origin))
                .hasMessageContaining("not executable");
        assertThat(bot.toFile().setExecutable(true)).isTrue();
        assertThat(Command.of(Spec.parse("exec:'./my bot' -v"), origin).words()).containsExactly(bot.toString(), "-v");
        assertThatThrownBy(() -> Command.of(Spec.parse("exec:./my bot"), origin))
                .hasMessageContaining("Put quotes");
    }

    @Test
    void theNetworkCannotNameACommand() {
        assertThatThrownBy(() -> Command.of(Spec.parse("exec:sh"), Origin.NETWORK))
                .isInstanceOf(BadInput.class);
    }
}
