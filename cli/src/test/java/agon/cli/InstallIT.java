package agon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.process.Command;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(strings = {"LANG", "LC_ALL", "LC_TIME"})
    void aLocaleThatIsNotInstalledGarblesNoName(String variable) throws IOException {
        // Through a script, since this JVM's own locale may not be able to pass the name on.
        Path script =
                Files.writeString(folder.resolve("add.sh"), "./link bots add Çağrı --format=json --db=" + variable);
        ProcessBuilder add = agon().command("sh", script.toString());
        add.environment().remove("LC_ALL");
        add.environment().put("LANG", "C.UTF-8");
        add.environment().put(variable, "xx_YY.UTF-8");
        assertThat(add.start().getInputStream()).asString(UTF_8).contains("Çağrı");
    }

    @Test
    void aNewArchiveWithTheSameDatesGetsANewCache() throws IOException, InterruptedException {
        assertThat(agon("--version").start().waitFor()).isZero();
        Path jar = home.resolve("lib/agon.jar");
        List<Path> before = caches();
        FileTime date = Files.getLastModifiedTime(jar);
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Files.writeString(zip.getPath("agon/new.txt"), "new");
        }
        Files.setLastModifiedTime(jar, date);
        assertThat(agon("--version").start().waitFor()).isZero();
        assertThat(caches()).hasSize(1).doesNotContainAnyElementsOf(before);
    }

    /** macOS has Perl and no setsid, its sh is bash, and its readlink once had no -f. */
    @Test
    void withOnlyTheToolsOfMacOsAProgramsOrphanIsEnded() throws Exception {
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : "bash perl cksum locale mkdir mktemp mv rm sleep tail touch".split(" ", -1)) {
            Optional<Path> found = Command.onPath(tool);
            assumeTrue(found.isPresent());
            writeScript(tools.resolve(tool), "exec '" + found.orElseThrow() + "' \"$@\"");
        }
        writeScript(tools.resolve("sh"), "exec bash --posix \"$@\"");
        writeScript(tools.resolve("readlink"), "[ $# = 1 ] && exec perl -le 'print readlink shift' \"$1\"");
        // The orphan holds a pipe open, so the pipe's end shows that it has been killed.
        Path pipe = folder.resolve("orphan");
        assertThat(Tools.run("mkfifo", pipe.toString())).isZero();
        Files.writeString(folder.resolve("orphaning.sh"), "(exec 3>orphan; sleep 300 >/dev/null &); exit 3");
        ProcessBuilder run = agon().command(
                        tools.resolve("sh").toString(),
                        "link",
                        "run",
                        "--db=mac.db",
                        "-a",
                        "exec:sh orphaning.sh",
                        "-arandom");
        run.environment().put("PATH", tools.toString());
        Process agon = run.start();
        assertThat(Files.readAllBytes(pipe)).isEmpty();
        assertThat(agon.getErrorStream()).asString(UTF_8).contains("exited with status 3");
    }

    @Test
    void theZipHasTheSameFilesWithWindowsLineEndsInItsBatchFiles() throws IOException {
        Path archive = Path.of(System.getProperty("archive").replace(".tar.gz", ".zip"));
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> top = Files.list(zip.getPath("/"))) {
            Path zipped = top.findFirst().orElseThrow();
            for (String name : List.of("bin/agon.cmd", "lib/start-jvm.cmd")) {
                assertThat(Files.readString(zipped.resolve(name)))
                        .contains("\r\n")
                        .doesNotContainPattern("[^\r]\n");
            }
            assertThat(zipped.resolve("lib/jvm.options")).hasSameBinaryContentAs(home.resolve("lib/jvm.options"));
        }
    }

    /** It is here because only a jar can still give classes when no file can be opened. */
    @Test
    void aRunThatHasNoDescriptorsLeftEndsAndBlamesNoProgram() throws IOException, InterruptedException {
        Tools.require("prlimit");
        // It crashes on every turn, and so must be started again and again.
        Files.writeString(folder.resolve("bot.sh"), """
                echo '{"type":"hello","protocol":1}'
                while read -r line; do case $line in *legal*) exit 1 ;; esac; done
                """);
        Process run = agon("run", "--db=short.db", "-a", "exec:sh bot.sh", "-a", "random", "--rounds=100000")
                .start();
        try (BufferedReader err = run.errorReader()) {
            assertThat(err.readLine()).contains("200000 matches");
            assertThat(Tools.run("prlimit", "--nofile=3:3", "--pid=" + run.pid()))
                    .isZero();
            assertThat(run.waitFor()).isEqualTo(1);
            assertThat(err.lines().collect(Collectors.joining("\n")))
                    .contains("ulimit -n")
                    .doesNotContain("\tat ");
        } finally {
            run.destroyForcibly();
        }
    }

    /** The launcher and the fingerprints tell builds apart by this much of the jar's end. */
    @Test
    void theJarsIndexIsWithinItsLastTwoMegabytes() throws IOException {
        byte[] jar = Files.readAllBytes(Path.of("target/agon.jar"));
        int indexSizeAt = jar.length - 10;
        assertThat(ByteBuffer.wrap(jar).order(ByteOrder.LITTLE_ENDIAN).getInt(indexSizeAt))
                .isBetween(100_000, 1_999_000);
    }

    private static void writeScript(Path file, String line) throws IOException {
        assertThat(Files.writeString(file, "#!/bin/sh\n" + line).toFile().setExecutable(true))
                .isTrue();
    }

    private static List<Path> caches() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("lib"))) {
            return files.filter(Files::isDirectory).toList();
        }
    }

    @Test
    void itWritesAStarterThatImportsThePythonPackage() throws IOException, InterruptedException {
        Tools.require("python3");
        assertThat(agon("init", "mine", "--game=tictactoe").start().waitFor()).isZero();
        Process check = agon("check", "--game=tictactoe", "--move-time=60s", "--agent=exec:python3 mine/bot.py")
                .start();
        assertThat(check.inputReader().lines()).contains("The bot is ready to play.");
        assertThat(home.resolve("python/agon/py.typed")).exists();
        assertThat(home.resolve("pyproject.toml")).exists();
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
