package agon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.cli.Main;
import agon.cli.Tools;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.job.PieceRequest;
import agon.json.Json;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Setup;
import agon.plugin.PluginJars;
import agon.report.Audience;
import agon.report.Reporter;
import agon.sandbox.FileCache;
import agon.sandbox.Sandbox;
import agon.sandbox.Workload;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Store;
import agon.submission.Bundle;
import agon.submission.Submission;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From a platform's zip to a leaderboard, in the sandbox. */
class SubmissionsTest extends Workbench {
    private static final String SHELL_BOT = """
            #!/bin/sh
            echo '{"type":"hello","protocol":1}'
            while read -r line; do
              case $line in *'"legal":["'*)
                id=${line#*'"id":'} move=${line#*'"legal":["'}
                echo "{\\"type\\":\\"move\\",\\"id\\":${id%%,*},\\"move\\":\\"${move%%\\"*}\\"}"
              esac
            done
            """;

    @BeforeEach
    void requireTools() {
        Tools.requireSandbox();
    }

    @Test
    void theStartersOfFourLanguagesPlayUnderTheDefaultLimitsAndBrokenOnesKeepTheirRows() throws Exception {
        for (String tool : List.of("python3", "node", "g++")) {
            Tools.require(tool);
        }
        for (String language : List.of("python", "java", "cpp", "javascript")) {
            Agon.run(
                            "init",
                            folder.resolve("moodle/" + language + "_1_assignsubmission_file_/project"),
                            "--language",
                            language)
                    .ok();
        }
        write("moodle/Ada King_2_assignsubmission_file_/bot.c", "int main( {");
        write("moodle/Bo Li_3_assignsubmission_file_/bot.py", "import missing_module");
        write("moodle/Cy Wu_4_assignsubmission_onlinetext_/onlinetext.html", "Sorry");
        Path zip = Files.write(
                folder.resolve("moodle.zip"),
                Bundle.read(folder.resolve("moodle")).zip());
        // A long grace spares the starters, which use all of their time, from a slow first move.
        Map<String, JsonNode> rows = rows(agon(
                "run",
                "--agents-from",
                zip,
                "-b",
                "random",
                "--rounds=1",
                "--move-time=10ms",
                "--grace=60s",
                "--skip-broken",
                "--format=json"));
        for (String language : List.of("python", "java", "cpp", "javascript")) {
            assertThat(rows.get(language).toString())
                    .contains("\"played\":2,", "\"forfeits\":0,", "\"peakMemoryMb\":", "\"version\":1");
        }
        assertThat(rows.get("Ada King").toString()).contains("\"departure\":\"broken\"", "the build failed", "bot.c:1");
        assertThat(rows.get("Bo Li").get("detail").asText()).contains("No module named 'missing_module'");
        assertThat(rows.get("Cy Wu").get("detail").asText()).contains("it has no bot.py", "onlinetext.html");
        assertThat(agon("report").ok()).contains("Ada King is broken", "Peak MB");
        try (Store store = Store.open(db())) {
            assertThat(Json.write(new Reporter(store, 1).report(Audience.PUBLIC)))
                    .contains("broken")
                    .doesNotContain("missing_module");
            assertThat(store.tournaments()
                            .get(1)
                            .definition()
                            .receipts()
                            .get("Bo Li")
                            .students()
                            .get(0)
                            .id())
                    .isEqualTo("3");
        }
    }

    @Test
    void pythonHasThePackagesThatAreInstalledForIt() throws Exception {
        assumeTrue(Tools.run("python3", "-c", "import numpy") == 0);
        write(
                "ada/bot.py",
                "import agon, numpy\nagon.run(lambda state, clock: state.legal()[int(numpy.eye(99).dot(numpy.eye(99))[0, 1])])");
        assertThat(Agon.run("check", folder.resolve("ada"), "--game=tictactoe", "--move-time=60s")
                        .ok())
                .contains("ok       ada", "1 of 1");
    }

    @Test
    void checkTakesAWholeClassAndScriptsMayHaveWindowsLineEnds() throws Exception {
        writeShellBot("class/ada", SHELL_BOT.replace("\n", "\r\n"));
        writeShellBot("class/bob", "#!/bin/sh\necho lost >&2");
        write("class/cy/agon.yaml", "build: echo 'no rule' >&2; false\nrun: ./bot");
        Agon.Result result = Agon.run(
                "check",
                "--agents-from",
                folder.resolve("class"),
                "--game=tictactoe",
                "--move-time=60s",
                "--format=json");
        assertThat(result.status()).isEqualTo(1);
        JsonNode rows = Agon.parse(result.out()).get("submissions");
        assertThat(rows.findValuesAsText("ok")).containsExactly("true", "false", "false");
        assertThat(rows.findValuesAsText("stderr")).containsExactly("", "lost", "no rule");

        assertThat(folder.resolve("class/ada/bot.sh").toFile().setExecutable(true))
                .isTrue();
        assertThat(Agon.run("check", "-a", "exec:" + folder.resolve("class/ada/bot.sh"))
                        .refusal())
                .contains("Windows line ends");
    }

    @Test
    void aTournamentGoesOnWithItsOwnCodeWhenTheFolderAndTheCacheAreGone() throws Exception {
        writeShellBot("class/ada", SHELL_BOT + "# " + folder);
        String first = rows(agon(
                        "run",
                        "--agents-from",
                        folder.resolve("class"),
                        "-b",
                        "random",
                        "--game=tictactoe",
                        "--rounds=1",
                        "--move-time=60s",
                        "--format=json"))
                .get("ada")
                .get("fingerprint")
                .asText();
        FileCache.delete(FileCache.folder(first));
        write("class/ada/bot.sh", "exit 1");
        write("class/late/bot.sh", "exit 1");
        assertThat(agon("extend", "--agents-from", folder.resolve("class")).refusal())
                .contains("late", "--skip-broken");
        Map<String, JsonNode> rows = rows(agon(
                "extend", "--rounds=2", "--agents-from", folder.resolve("class"), "--skip-broken", "--format=json"));
        assertThat(rows.get("ada").toString()).contains("\"played\":4,", "\"forfeits\":0,", first);
        assertThat(rows.get("late").get("departure").asText()).isEqualTo("broken");
    }

    @ParameterizedTest
    @ValueSource(strings = {"round-robin", "swiss", "knockout", "adaptive"})
    void aCommandGetsTheOrganisersFilesThatItNamesAndEveryScheduleDoesWithoutTheBroken(String schedule)
            throws Exception {
        write("adapter.sh", ". ./player.sh");
        write("class/ada/work/player.sh", SHELL_BOT);
        write("class/bob/player.sh", SHELL_BOT);
        write("class/cy/notes.txt", "");
        Path cup = write(
                "cup.yaml",
                "{game: tictactoe, rounds: 1, move-time: 60s, agents-from: class/*, command: sh ../../adapter.sh player.sh}");
        Map<String, JsonNode> rows =
                rows(agon("run", cup, "--schedule", schedule, "-a", "random", "--skip-broken", "--format=json"));
        assertThat(rows.get("cy").toString()).contains("\"rank\":4,", "\"played\":0,", "broken");
        assertThat(Stream.of("ada", "bob").map(rows::get))
                .allMatch(row -> !row.has("departure") && row.get("forfeits").asInt() == 0);
    }

    @ParameterizedTest
    @CsvSource({"on, /tmp/bot", "off, bots", "env WRAPPED={dir}, WRAPPED"})
    void theKeySandboxAlsoAppliesToTheOrganisersOwnPrograms(String sandbox, String sign) throws Exception {
        write("bots/where.sh", "cd \"$(dirname \"$0\")\"; pwd >&2; env | grep WRAPPED >&2");
        Path cup = write("cup.yaml", "agents: [random, 'exec:sh bots/where.sh']");
        assertThat(agon("run", cup, "--sandbox", sandbox).refusal().split("It wrote", 2)[1])
                .contains(sign);
    }

    @Test
    void aServerPlaysOnWithoutABrokenSubmission() throws Exception {
        writeShellBot("class/ada", SHELL_BOT);
        write("class/bob/notes.txt", "");
        serve(write(
                "cup.yaml", "{game: tictactoe, rounds: 1, move-time: 60s, agents-from: class, baselines: [random]}"));
        awaitMatches(1, 2);
        assertThat(rows(agon("report", "--format=json"))
                        .get("bob")
                        .get("departure")
                        .asText())
                .isEqualTo("broken");
    }

    @Test
    void aWorkerFetchesASubmissionByItsFingerprintAndSandboxesIt() throws Exception {
        writeShellBot("class/ada", SHELL_BOT.replace("while", "test \"$PWD\" = /tmp/bot -a -s weights || exit\nwhile"));
        byte[] weights = new byte[3 * PieceRequest.BYTES];
        new Random(1).nextBytes(weights);
        Files.write(folder.resolve("class/ada/weights"), weights);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] run = {
            "run",
            "--agents-from",
            folder + "/class",
            "-b",
            "random",
            "--game=tictactoe",
            "--rounds=1",
            "--move-time=60s",
            "--concurrency=0",
            "--workers-port=0",
            "--format=json",
            "--db",
            db().toString()
        };
        CompletableFuture<Integer> status =
                CompletableFuture.supplyAsync(() -> Main.run(new PrintWriter(out), new PrintWriter(err), run));
        Matcher invitation = WorkerCommandTest.INVITATION.matcher("");
        while (!invitation.reset(err.toString()).find()) {
            assertThat(status).as(err.toString()).isNotDone();
            Thread.sleep(10);
        }
        ProcessBuilder worker = Agon.process("worker", invitation.group(2), "--concurrency=1");
        worker.environment().put("AGON_WORKER_PASSWORD", invitation.group(1));
        worker.environment().put("XDG_CACHE_HOME", folder.resolve("its cache").toString());
        start(worker);
        CompletableFuture.anyOf(status, process.onExit()).get();
        assertThat(status).as(err()).isCompletedWithValue(0);
        JsonNode ada = rows(new Agon.Result(0, out.toString(), "")).get("ada");
        assertThat(ada.toString()).contains("\"played\":2,", "\"forfeits\":0,", "peakMemoryMb");
        assertThat(folder.resolve("its cache/agon/" + ada.get("fingerprint").asText()))
                .isDirectory();
    }

    @Test
    void anIdleSandboxIsStoppedUntilItsNextMatch() throws Exception {
        writeShellBot("ada", SHELL_BOT);
        Spec spec =
                Submission.of(Bundle.read(folder.resolve("ada")), Sandbox.USUAL).spec();
        Entrant ada = new Entrant("ada", spec, Origin.HERE, TimeControl.perMove(Duration.ofSeconds(60)));
        Game game = Catalog.bundled().game("tictactoe");
        try (LocalArena arena = new LocalArena(Catalog.bundled(), 1)) {
            arena.check(game, ada);
            ProcessHandle bot = ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.info().commandLine().orElse("").endsWith("sh ./bot.sh"))
                    .reduce((outer, inner) -> inner)
                    .orElseThrow();
            while (!Files.readString(Path.of("/proc/" + bot.pid() + "/status")).contains("State:\tT")) {
                Thread.sleep(20);
            }
            Setup setup = new Setup(1, game, null, List.of(), 1, OptionalLong.of(1), List.of(ada, ada));
            assertThat(arena.play(setup).get().faults()).isEmpty();
            assertThat(bot.isAlive()).isTrue();
        }
    }

    @Test
    void theStartersOfAGameThatIsAProgramBringItsRulesWithThem() throws Exception {
        Tools.require("python3");
        write(
                "rules/nim.py",
                Files.readString(Agon.ROOT.resolve("examples/games/nim.py"))
                        .replace("=21", "=int(__import__('sys').argv[1])"));
        String game = "--game=exec:python3 '" + folder.resolve("rules/nim.py") + "' 5";
        for (String language : List.of("python", "java")) {
            Agon.run("init", folder.resolve("class/" + language), "--language", language, game)
                    .ok();
        }
        assertThat(folder.resolve("class/python/bot.py")).content().contains("load_rules(\"./nim.py\", \"5\")");
        assertThat(folder.resolve("class/java/Bot.java")).content().doesNotContain(folder.toString());
        Agon.Result run = agon(
                "run",
                game,
                "--agents-from",
                folder.resolve("class"),
                "--rounds=1",
                "--move-time=60s",
                "--format=json");
        assertThat(rows(run).values())
                .hasSize(2)
                .allSatisfy(row -> assertThat(row.toString()).contains("\"played\":2,", "\"forfeits\":0,"));
    }

    @Test
    void aPlugInWithNoGameIsHiddenFromSubmissions() throws Exception {
        Path jar = PluginJars.build(PluginJars.EXAMPLE, Files.createDirectory(folder.resolve("plugin")));
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            Files.delete(files.getPath("META-INF/services/agon.game.GameType"));
        }

        assertThat(Agon.run("list", "agents", "--plugin=" + jar).ok()).contains("careful");
        assertThat(Workload.agonsClassPath()).doesNotContain(jar);
    }

    @Test
    void aJavaSubmissionFindsTheGameOfAPlugIn() throws Exception {
        String plugin =
                "--plugin=" + PluginJars.build(PluginJars.EXAMPLE, Files.createDirectory(folder.resolve("plugin")));
        Agon.run("init", folder.resolve("class/ada"), "--language=java", "--game=nim", plugin)
                .ok();

        assertThat(Agon.run("check", folder.resolve("class"), "--game=nim", "--move-time=60s", plugin)
                        .ok())
                .contains("1 of 1");
    }

    private void writeShellBot(String student, String script) throws IOException {
        write(student + "/agon.yaml", "run: ./bot.sh");
        write(student + "/bot.sh", script);
    }

    private static Map<String, JsonNode> rows(Agon.Result report) {
        return report.json()
                .get("standings")
                .valueStream()
                .collect(Collectors.toMap(row -> row.get("name").asText(), row -> row));
    }
}
