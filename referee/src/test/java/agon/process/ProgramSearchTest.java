package agon.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.spec.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramSearchTest {
    @TempDir
    Path folder;

    private ProgramSearch search(boolean isWindows) {
        return new ProgramSearch(
                Stream.of("WindowsApps", "bin")
                        .map(name -> folder.resolve(name).toFile())
                        .toList(),
                isWindows);
    }

    private Path program(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
        return file;
    }

    private List<String> onWindows(String... words) {
        return Command.of(List.of(words), new Origin(folder), search(true)).words();
    }

    @Test
    void onWindowsAnyInstalledPythonComesBeforeTheStoresOffer() throws IOException {
        for (String better : List.of("WindowsApps/python3.exe", "bin/py.exe", "bin/python.exe", "bin/python3.exe")) {
            Path python = program(better);
            assertThat(search(true).onPath("python3")).contains(python);
        }
    }

    @Test
    void pythonMeansPython3WhereThereIsNoOther() throws IOException {
        Path python3 = program("bin/python3");
        assertThat(search(false).onPath("python")).contains(python3);
        assertThat(search(false).onPath("python2")).isEmpty();
    }

    @Test
    void windowsKnowsAProgramByItsExtension() throws IOException {
        program("bin/npx");
        Path batch = program("bin/npx.cmd");
        Path binary = program("mine/bot.exe");
        program("bot.rb");
        assertThat(onWindows("npx")).containsExactly(batch.toString());
        assertThat(onWindows("mine/bot")).isEqualTo(onWindows("mine/bot.exe")).containsExactly(binary.toString());
        assertThatThrownBy(() -> onWindows("bot.rb")).hasMessageContaining("name its interpreter");
    }

    @Test
    void onWindowsPythonRunsAScriptThatIsNamedAlone() throws IOException {
        Path python = program("bin/python.exe");
        Files.writeString(folder.resolve("bot.py"), "#!/usr/bin/env python3\r\n");
        assertThat(onWindows("./bot.py", "-v")).containsExactly(python.toString(), "./bot.py", "-v");
    }
}
