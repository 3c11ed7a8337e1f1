package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.api.ApiClient;
import agon.cli.Agon;
import agon.cli.Tools;
import agon.process.Command;
import agon.submission.Bundle;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs the commands of docs/class.md as they are written there, but on loopback and with ample time for a move. */
class ClassTest extends Workbench {
    private static final String BOT = "import agon\nagon.run(lambda state, clock: state.legal()[0])\n";
    private static final String QUICK = " --rounds 1 --move-time 60s";

    private List<String> commands;

    @BeforeEach
    void readThePage() throws IOException, InterruptedException {
        Tools.require("python3");
        Tools.requireSandbox();
        commands = blocks("sh").flatMap(String::lines).toList();
        write("roster.csv", "Name,Student number\nAda Lovelace,1815\nGrace Hopper,1906\n");
    }

    @Test
    void threeCommandsGoFromAPlatformsZipToGradesAndFeedback() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("submissions.zip")))) {
            for (Map.Entry<String, String> student : Map.of("Ada Lovelace_11", BOT, "Grace Hopper_12", "import cobol")
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(student.getKey() + "_assignsubmission_file/bot.py"));
                zip.write(student.getValue().getBytes(UTF_8));
            }
        }
        run(commands.get(0));
        run(commands.get(1).replace(" >", QUICK + " >"));
        run(commands.get(2));
        assertThat(Files.readAllLines(folder.resolve("grades.csv")))
                .anySatisfy(
                        row -> assertThat(row).contains("Ada Lovelace", "1815").doesNotContain("broken"))
                .anySatisfy(row -> assertThat(row).contains("Grace Hopper", "1906", "broken"));
        try (Stream<Path> reports = Files.list(folder.resolve("feedback"))) {
            assertThat(reports.filter(file -> file.toString().contains("Grace"))
                            .findFirst()
                            .orElseThrow())
                    .content()
                    .contains("cobol");
        }
    }

    @Test
    void threeCommandsGoFromARosterToALadderThatLosesNoUploadToAKill() throws Exception {
        write(
                "ladder.yaml",
                blocks("yaml")
                        .findFirst()
                        .orElseThrow()
                        .replace("200ms", "60s\nrounds: 1")
                        .replace("100000", "2000"));
        run(commands.get(3));
        String admin = run(commands.get(4)).replaceAll("(?s).*(agon_\\w+).*", "$1");
        Object[] options = words(commands.get(5).replace("0.0.0.0", "127.0.0.1")).stream()
                .skip(1)
                .toArray();
        JsonNode server = serve(options);
        List<String> tokens = Pattern.compile("agon_\\w+")
                .matcher(Files.readString(folder.resolve("tokens.csv")))
                .results()
                .map(MatchResult::group)
                .toList();
        String url = server.get("url").asText();
        write("mine/bot.py", BOT);
        assertThat(run(commands.get(6).replace("STUDENT_TOKEN", tokens.get(0)).replace("http://HOST:8080", url)))
                .contains("Test match: Ada Lovelace", "Version 1 of Ada Lovelace works");
        Agon.Result broken = Agon.run("submit", url, write("bot.py", "import cobol"), "--token", tokens.get(0));
        assertThat(broken.status()).isEqualTo(2);
        assertThat(broken.out()).contains("cobol", "Version 2 of Ada Lovelace is broken");

        // The server is killed with one version accepted and being built, and another half sent.
        write("mine/agon.yaml", "build: sleep 1 && echo " + folder + "\nrun: python3 bot.py\n");
        byte[] zip = Bundle.read(folder.resolve("mine")).zip();
        try (Socket half =
                new Socket(InetAddress.getLoopbackAddress(), URI.create(url).getPort())) {
            half.getOutputStream()
                    .write(("POST /api/submissions HTTP/1.1\r\nAuthorization: Bearer " + tokens.get(0)
                                    + "\r\nContent-Length: 999999\r\n\r\nPK")
                            .getBytes(UTF_8));
            new ApiClient(url, null).submit(tokens.get(1), zip, null);
            List<ProcessHandle> started;
            do {
                Thread.sleep(10);
                started = process.descendants().toList();
            } while (started.stream()
                    .noneMatch(child -> child.info().commandLine().orElse("").endsWith("sleep 1")));
            process.destroyForcibly().waitFor();
            for (ProcessHandle child : started) {
                // A process that has ended has no command, even before it is reaped.
                while (child.info().command().isPresent()) {
                    Thread.sleep(10);
                }
            }
        }
        url = serve(options).get("url").asText();
        run(commands.get(7)
                .replace("ADMIN_TOKEN", admin)
                .replace("http://HOST:8080", url)
                .replace(" --move-time 200ms", QUICK));
        run(commands.get(8));
        assertThat(agon("report", "--format", "json").json().get("standings"))
                .filteredOn(line -> line.has("version"))
                .extracting(line ->
                        line.get("name").asText() + " v" + line.get("version") + " played " + line.get("played"))
                .containsExactlyInAnyOrder("Ada Lovelace v1 played 4", "Grace Hopper v1 played 4");
        assertThat(folder.resolve("final.csv")).content().contains("1815", "1906");
    }

    /** Runs a line in this JVM, which is much quicker than a shell, and returns its output. */
    private String run(String line) throws IOException {
        String[] sides =
                line.replaceFirst("^AGON_TOKEN=(\\S+) (.*)", "$2 --token $1").split(" > ", 2);
        List<String> words = words(sides[0]);
        String output = (words.get(0).equals("submit") ? Agon.run(words.toArray()) : agon(words.toArray())).ok();
        if (sides.length > 1) {
            write(sides[1], output);
        }
        return output;
    }

    /** The arguments of a command, with its files in this test's folder. */
    private List<String> words(String command) {
        List<String> words = new ArrayList<>(Command.split(command.replace("./agon ", "")));
        for (int i = 1; i < words.size(); i++) {
            Path file = folder.resolve(words.get(i));
            words.set(i, Files.exists(file) || words.get(0).equals("feedback") ? file.toString() : words.get(i));
        }
        return words;
    }

    private static Stream<String> blocks(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Agon.ROOT.resolve("docs/class.md")))
                .results()
                .map(block -> block.group(1));
    }
}
