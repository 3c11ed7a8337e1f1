package agon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked into a path with spaces and run through a link from somewhere else. */
@Timeout(120)
class InstallIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        home = Files.createDirectories(folder.resolve("my programs/agon"));
        Process tar = new ProcessBuilder("tar", "-xzf", System.getProperty("archive"), "--strip-components=1")
                .directory(home.toFile())
                .start();
        assertThat(tar.waitFor()).isZero();
        Files.createSymbolicLink(folder.resolve("link"), home.resolve("bin/agon"));
    }

    private static ProcessBuilder agon(String... args) {
        List<String> command = new ArrayList<>(List.of(folder.resolve("link").toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }

    @Test
    void itPlaysAnExampleWithOnlyTheResultOnStdoutAndNoWarning() throws IOException, InterruptedException {
        Path err = folder.resolve("err");
        Process run = agon("run", home.resolve("examples/udacity.yaml").toString(), "--rounds=1", "--format=json")
                .redirectError(err.toFile())
                .start();
        assertThat(Agon.parse(String.join("\n", run.inputReader().lines().toList()))
                        .get("matches")
                        .asInt())
                .isEqualTo(14);
        assertThat(run.waitFor()).isZero();
        assertThat(err).content().hasLineCount(1).contains("14 matches");
        assertThat(home.resolve("completion/agon.bash")).content().contains("--move-time");
    }

    @Test
    void itServesAndStopsCleanly() throws IOException, InterruptedException {
        Process serve = agon("serve", "--port=0", "--bot-port=0", "--db=served.db")
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = serve.inputReader()) {
            String url = output.lines()
                    .peek(line -> assertThat(line).doesNotContainIgnoringCase("warn"))
                    .flatMap(line -> Pattern.compile("http://127\\.0\\.0\\.1:\\d+")
                            .matcher(line)
                            .results())
                    .map(MatchResult::group)
                    .findFirst()
                    .orElseThrow();
            HttpResponse<String> page = HttpClient.newHttpClient()
                    .send(HttpRequest.newBuilder(URI.create(url + "/")).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(page.body()).contains("<title>");
            serve.toHandle().destroy();
            assertThat(output.lines()).noneMatch(line -> line.contains("WARN") || line.contains("Exception"));
            assertThat(serve.waitFor()).isZero();
        } finally {
            serve.destroyForcibly();
        }
    }
}
