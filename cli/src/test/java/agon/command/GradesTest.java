package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import agon.cli.Agon;
import agon.cli.Tools;
import agon.text.Sheet;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class GradesTest extends Workbench {
    private static final String ROSTER = """
            Student,ID,SIS User ID,SIS Login ID,Alias,Team,Rank
            "Quill, Ada",11,00701,aquill,Heron,Reds,=1+1
            "Li, Wei",12,00702,wli1,<b>Otter,Reds,
            "Li, Wei",13,00703,wli2,../Lynx,Blues,
            "Ñandú, José",14,00704,jnandu,Wren,Blues,
            """;

    private static final String FIRST_MOVE = """
            import agon, sys
            def choose(state, clock):
                print("heron's own thought", file=sys.stderr)
                return state.legal()[0]
            agon.run(choose)
            """;

    private static final String CRASHES =
            "import agon\nagon.run(lambda state, clock: state.legal()[0] if len(state.legal()) > 7 else {}['<script>otter'])\n";

    @Test
    void aPlatformsZipGivesEachStudentARowAndAReportAndThePublicOnlyAliases() throws Exception {
        Tools.require("python3");
        assertThat(agon("bots", "import", write("roster.csv", ROSTER), "--column", "alias")
                        .status())
                .isZero();
        Path zip = zip(Map.of(
                "quillada_LATE_11_900_bot.py",
                FIRST_MOVE,
                "liwei_12_901_bot.py",
                CRASHES,
                "liwei_13_902_bot.py",
                "import lynx_secret",
                "raysam_99_903_bot.py",
                "import agon\nagon.run(lambda state, clock: state.legal()[-1])"));

        Agon.Result run = agon(
                "run",
                "--game",
                "tictactoe",
                "--agents-from",
                zip,
                "--sandbox",
                "off",
                "-b",
                "Strong=id:depth=9",
                "-b",
                "random",
                "--rounds",
                1,
                "--opening-plies",
                0,
                "--move-time",
                "60s",
                "--skip-broken",
                "--seed",
                1,
                "--format",
                "csv");

        List<Map<String, String>> rows = rows(run.ok());
        assertThat(run.err()).contains("'raysam' is not in the roster");
        assertThat(rows)
                .extracting("name", "SIS User ID", "version", "departure", "vs Strong", "late", "authorId")
                .contains(
                        tuple("Heron", "00701", "1", "", "0", "true", ""),
                        tuple("<b>Otter", "00702", "1", "", "0", "", ""),
                        tuple("../Lynx", "00703", "1", "broken", "", "", ""),
                        tuple("Wren", "00704", "", "missing", "", "", ""),
                        tuple(
                                "Submission %04d".formatted(Math.floorMod("raysam".hashCode(), 10_000)),
                                "",
                                "1",
                                "",
                                "0",
                                "",
                                "99"))
                .hasSize(7);
        assertThat(rows)
                .filteredOn(row -> "Heron".equals(row.get("name")))
                .extracting("submitted", "roster Rank")
                .containsExactly(tuple("2026-03-01T12:00:00Z", "'=1+1"));
        assertThat(rows.get(0)).doesNotContainKey("vs Heron");
        assertThat(agon("report", "--format", "html").ok() + agon("export").ok())
                .doesNotContain("Quill", "quill", "00701", "raysam");

        Path reports = folder.resolve("reports");
        agon("feedback", 1, reports, "--time", "1m", "--reviews", 1).ok();
        assertThat(reports.resolve("Heron.html"))
                .content()
                .contains("Strong", "blunder, proved", "heron's own thought", "marked as late")
                .doesNotContain("otter", "lynx_secret", "0070");
        assertThat(reports.resolve("_b_Otter.html"))
                .content()
                .contains("KeyError: '&lt;script&gt;otter'", "by crash")
                .doesNotContain("<script", "<b>", "heron's");
        assertThat(reports.resolve("_._Lynx.html")).content().contains("broken", "lynx_secret");
        assertThat(reports.resolve("Wren.html")).content().contains("Nothing was handed in");
    }

    @Test
    void eachMemberOfATeamHasARowWithItsResultAndAPuzzleIsComparedRoundByRound() throws Exception {
        agon("bots", "import", write("roster.csv", ROSTER), "--column", "alias").ok();
        agon("bots", "import", folder.resolve("roster.csv"), "--column", "team").ok();
        Tools.require("python3");
        write("class/reds/bot.py", FIRST_MOVE);

        String csv = agon(
                        "run",
                        "--game",
                        "sliding:size=2x2,limit=6",
                        "--agents-from",
                        folder.resolve("class/*"),
                        "--sandbox",
                        "off",
                        "-b",
                        "bfs",
                        "--positions",
                        write("hard.txt", "3210"),
                        "--move-time",
                        "60s",
                        "--format",
                        "csv")
                .ok();

        assertThat(rows(csv))
                .extracting("name", "SIS Login ID", "departure", "vs bfs")
                .containsExactly(
                        tuple("bfs", "", "", ""),
                        tuple("Reds", "aquill", "", "0"),
                        tuple("Reds", "wli1", "", "0"),
                        tuple("Blues", "wli2", "missing", ""),
                        tuple("Blues", "jnandu", "missing", ""));
        agon("feedback", folder.resolve("reports")).ok();
        assertThat(folder.resolve("reports/Reds.html"))
                .content()
                .contains("weakest matches")
                .doesNotContain("aquill", "wli1");
    }

    @Test
    void namesakesWhoCannotBeToldApartAreNotCalledMissing() throws Exception {
        Tools.require("python3");
        agon("bots", "import", write("roster.csv", ROSTER)).ok();
        Path zip = zip(
                Map.of("Wei Li_501_assignsubmission_file/a.txt", "", "Ada Quill_502_assignsubmission_file/a.txt", ""));

        String csv = agon(
                        "run",
                        "--game",
                        "tictactoe",
                        "--agents-from",
                        zip,
                        "--sandbox",
                        "off",
                        "-b",
                        "random",
                        "--skip-broken",
                        "--format",
                        "csv")
                .ok();

        assertThat(rows(csv))
                .extracting("name", "departure")
                .contains(
                        tuple("aquill", "broken"),
                        tuple("wli1", "unmatched"),
                        tuple("wli2", "unmatched"),
                        tuple("jnandu", "missing"));
    }

    @Test
    void aLadderGradesTheVersionThatWorksAndServesNoneOfTheRoster() throws Exception {
        Tools.require("python3");
        List<String> tokens = agon(
                        "bots", "import", write("roster.csv", ROSTER), "--column", "alias", "--format", "json")
                .json()
                .findValuesAsText("token");
        JsonNode server = serve(
                write(
                        "ladder.yaml",
                        "{game: tictactoe, schedule: ladder, submissions: open, sandbox: off, move-time: 60s, agents: {Strong: 'id:depth=9'}}"));
        String url = server.get("url").asText();
        Agon.run("submit", url, write("one/bot.py", FIRST_MOVE), "--token", tokens.get(0))
                .ok();
        Agon.run("submit", url, write("two/bot.py", "import heron_two"), "--token", tokens.get(0));
        Agon.run("submit", url, write("three/bot.py", "import otter_one"), "--token", tokens.get(1));
        awaitMatches(1, 1);

        List<Map<String, String>> rows = rows(agon("report", "--format", "csv").ok());
        assertThat(rows)
                .extracting("name", "ID", "version", "departure")
                .containsExactlyInAnyOrder(
                        tuple("Strong", "", "", ""),
                        tuple("Heron", "11", "1", ""),
                        tuple("<b>Otter", "12", "1", "broken"),
                        tuple("../Lynx", "13", "", "missing"),
                        tuple("Wren", "14", "", "missing"));
        assertThat(rows)
                .filteredOn(row -> "Heron".equals(row.get("name")))
                .extracting("vs Strong", "submitted")
                .noneMatch(cells -> cells.toList().contains(""));
        for (String path : List.of("/api/ladders/1?format=csv", "/api/ladders/1", "/api/bots", "/data/bots/Heron")) {
            assertThat(get(server, path).body())
                    .as(path)
                    .contains("Heron")
                    .doesNotContain("Quill", "aquill", "00701", "otter_one");
        }
        agon("feedback", folder.resolve("reports"), "--reviews", 0).ok();
        assertThat(folder.resolve("reports/Heron.html"))
                .content()
                .contains("about version 1", "heron_two")
                .doesNotContain("otter_one");
    }

    @Test
    void aTournamentThatNoStudentIsInHasNoneOfTheRoster() throws IOException {
        agon("bots", "import", write("roster.csv", ROSTER)).ok();

        assertThat(rows(agon(
                                "run",
                                "--game",
                                "tictactoe",
                                "-a",
                                "aquill=random",
                                "-a",
                                "greedy",
                                "--rounds",
                                1,
                                "--format",
                                "csv")
                        .ok()))
                .hasSize(2)
                .noneMatch(row -> row.containsKey("ID"));
        assertThat(agon("feedback", folder.resolve("roster.csv")).refusal()).contains("can't be written");
    }

    private Path zip(Map<String, String> files) throws IOException {
        Path path = folder.resolve("submissions.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey())
                        .setLastModifiedTime(FileTime.from(Instant.parse("2026-03-01T12:00:00Z"))));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return path;
    }

    private static List<Map<String, String>> rows(String csv) throws IOException {
        Sheet sheet = Sheet.open(new BufferedReader(new StringReader(csv)), key -> key.equals("rank") ? 1 : 0);
        List<Map<String, String>> rows = new ArrayList<>();
        sheet.forEachRow(row -> {
            Map<String, String> cells = new HashMap<>();
            sheet.titles().forEach(title -> cells.put(title, row.cells().get(cells.size())));
            rows.add(cells);
        });
        return rows;
    }
}
