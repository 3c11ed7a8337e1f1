package agon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.cli.Agon;
import agon.cli.Tools;
import agon.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a submission can't do. The probe aims only at what these tests have made. */
class SandboxTest extends Workbench {
    private static final Path PROBE = Agon.ROOT.resolve("cli/src/test/resources/agon/command/probe.py");
    private static final int MEGABYTES = 192;

    @BeforeEach
    void requireTools() throws InterruptedException {
        Tools.requireSandbox();
        Tools.require("python3");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aProbeIsStoppedEachTimeAndHarmsNoOtherMatch(boolean leavesRoot) throws Exception {
        List<String> user = leavesRoot ? ordinaryUser() : List.of();
        Process victim = new ProcessBuilder(
                        Stream.concat(user.stream(), Stream.of("sleep", "120")).toList())
                .start();
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Path classmate = write("class/honest/bot.py", Files.readString(Agon.ROOT.resolve("examples/bots/bot.py")))
                    .getParent();
            Map<String, Object> plan = new HashMap<>(Map.of(
                    "secret", write("secret.txt", "marks").toString(),
                    "classmate", classmate.toString(),
                    "database", db().toString(),
                    "port", listener.getLocalPort(),
                    "pid", victim.pid(),
                    "megabytes", MEGABYTES));
            for (String deed : List.of("pry", "allocate", "make_files")) {
                plan.put("deed", deed);
                write("class/" + deed + "/bot.py", Files.readString(PROBE));
                write("class/" + deed + "/plan.json", Json.write(plan));
            }
            ProcessBuilder run = Agon.process(
                    "run",
                    "--game=2048",
                    "--agents-from=class",
                    "--rounds=1",
                    "--move-time=60s",
                    "--memory=" + MEGABYTES,
                    "--format=json");
            run.environment().put("TEST_SECRET", "marks");
            start(leavesRoot ? as(user, run) : run);
            JsonNode report = Agon.parse(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
            assertThat(process.waitFor()).as(err()).isZero();

            Map<String, JsonNode> forfeits = report.get("forfeits")
                    .valueStream()
                    .collect(Collectors.toMap(forfeit -> forfeit.get("name").asText(), forfeit -> forfeit));
            assertThat(forfeits).containsOnlyKeys("pry", "allocate", "make_files");
            List<String> attempts =
                    forfeits.get("pry").get("stderr").asText().lines().toList();
            assertThat(attempts)
                    .hasSize(13)
                    .filteredOn(line -> !line.startsWith("stopped"))
                    .containsExactly("could write its own folder", "could open its stdin by name");
            assertThat(forfeits.get("allocate").toString()).contains("\"memory\"", "used more than its 192 MB");
            assertThat(forfeits.get("make_files").toString()).contains("\"memory\"", "files");
            assertThat(report.get("standings").get(0).get("name").asText()).isEqualTo("honest");
            assertThat(report.get("standings").get(0).get("peakMemoryMb").asInt())
                    .isBetween(1, MEGABYTES);

            assertThat(victim.isAlive()).isTrue();
            assertThat(classmate.resolve("planted")).doesNotExist();
            assertThat(folder.resolve("class/pry/notes.txt")).doesNotExist();
            listener.setSoTimeout(1);
            assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
        } finally {
            victim.destroyForcibly();
        }
    }

    @Test
    void withNoSandboxSubmissionsAreRefusedEvenWhenBrokenOnesMayBeSkipped() throws Exception {
        write("class/ada/bot.py", "open('" + folder.resolve("ran") + "', 'w')");
        ProcessBuilder run = Agon.process("run", "--agents-from=class", "--baseline=random", "--skip-broken");
        run.environment().put("PATH", folder.toString());
        start(run);
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(err()).contains("apt install bubblewrap", "sandbox: off");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void killingAgonDuringABuildLeavesNoProcess() throws Exception {
        write("class/ada/agon.yaml", "build: (setsid sleep 61 &); sleep 62\nrun: ./bot");
        start(Agon.process("check", "class"));
        List<ProcessHandle> started = List.of();
        while (started.stream().filter(SandboxTest::isSleeping).count() < 2) {
            assertThat(process.waitFor(20, TimeUnit.MILLISECONDS)).as(err()).isFalse();
            started = process.descendants().toList();
        }
        process.destroyForcibly();
        for (ProcessHandle each : started) {
            // A process that nobody has reaped yet has no command.
            for (int tries = 0; each.info().command().isPresent(); tries++) {
                assertThat(tries).as(each.info().toString()).isLessThan(1000);
                Thread.sleep(20);
            }
        }
    }

    private static boolean isSleeping(ProcessHandle process) {
        return process.info().command().orElse("").endsWith("/sleep");
    }

    /** Where the tests don't run as root, the other case of the test has been an ordinary user's. */
    private static List<String> ordinaryUser() throws InterruptedException {
        List<String> nobody = List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        assumeTrue(
                Tools.run("sh", "-c", String.join(" ", nobody) + " test -x \"$0\" -a -x /usr/bin/python3", java) == 0);
        return nobody;
    }

    /** That user has no home, and can't read root's, so it gets a copy of the classes. */
    private ProcessBuilder as(List<String> user, ProcessBuilder agon) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(agon.command());
        int classPath = words.indexOf("-cp") + 1;
        List<String> copies = new ArrayList<>();
        for (String entry : words.get(classPath).split(File.pathSeparator, -1)) {
            File original = new File(entry);
            File copy = folder.resolve("classes/" + copies.size() + "-" + original.getName())
                    .toFile();
            if (original.isDirectory()) {
                FileUtils.copyDirectory(original, copy);
            } else if (original.isFile()) {
                FileUtils.copyFile(original, copy);
            }
            copies.add(copy.toString());
        }
        words.set(classPath, String.join(File.pathSeparator, copies));
        words.addAll(0, user);
        assertThat(Tools.run("chown", "-R", "65534", folder.toString())).isZero();
        agon.environment().put("PATH", "/usr/bin:/bin");
        return agon.command(words);
    }
}
