package agon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LibraryExampleTest {
    private static final Path SOURCE = Agon.ROOT.resolve("examples/library/src/main/java/example/OneMatch.java");

    @Test
    void theExamplePlaysItsMatchAndEndsByItself() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process example = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SOURCE.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(example.inputReader().readLine()).matches("([a-e][1-5] )+\\[1.0, 0.0]");
        assertThat(example.waitFor()).isZero();
    }

    @Test
    void theDocsShowTheExampleAsItIs() throws IOException {
        String shown = Files.readString(Agon.ROOT.resolve("docs/library.md"))
                .split("```java\n", -1)[1]
                .split("```", -1)[0];
        assertThat(Files.readString(SOURCE)).containsIgnoringWhitespaces(shown);
    }
}
