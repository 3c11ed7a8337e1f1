package agon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import agon.store.Store;
import agon.store.Tournament;
import agon.submission.Bundle;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as each format's first release wrote them. They are never made again, and must always open whole. */
class StoredFormatsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/stored");
    private static final int TOURNAMENTS = 6;

    private Path database;

    @BeforeEach
    void copyTheDatabase(@TempDir Path folder) throws IOException {
        database = Files.copy(SAMPLES.resolve("format-1.db"), folder.resolve("agon.db"));
    }

    private JsonNode json(Object command, Object argument) {
        return Agon.run(command, argument, "--db", database, "--format", "json").json();
    }

    @Test
    void everyMatchComesBack() throws IOException {
        List<JsonNode> exported = IntStream.rangeClosed(1, TOURNAMENTS)
                .mapToObj(id -> Agon.run("export", id, "--db", database).jsonLines())
                .flatMap(List::stream)
                .toList();
        assertThat(exported)
                .isEqualTo(Files.readAllLines(SAMPLES.resolve("format-1.jsonl")).stream()
                        .map(Agon::parse)
                        .toList());
    }

    @Test
    void everyKindOfTournamentIsReported() {
        JsonNode cup = json("report", 1);
        assertThat(cup.get("name").asText()).isEqualTo("Café cup");
        assertThat(cup.get("standings").findValuesAsText("name")).containsExactly("Zoë", "random", "Quitter");
        assertThat(cup.at("/forfeits/0/stderr").asText()).contains("out of ideas");
        assertThat(json("report", 2).at("/sprt/verdict").asText()).isIn("H0", "H1");
        assertThat(json("report", 3).at("/standings/0/reached/1024").asDouble()).isEqualTo(1);
        assertThat(json("report", 3).at("/standings/0/reached").has("2048")).isTrue();
        assertThat(json("report", 4).at("/standings/0/meanMoves").asDouble()).isEqualTo(3);
        assertThat(json("report", 5).get("spec").asText()).startsWith("greedy:eval=own_moves");
        assertThat(json("bots", "list").findValuesAsText("name")).containsExactly("ada");
    }

    @Test
    void anInterruptedTournamentResumes() {
        assertThat(json("report", 6).get("status").asText()).isEqualTo("interrupted");
        assertThat(json("resume", 6).get("matches").asInt()).isEqualTo(6);
    }

    @Test
    void theFirstFormatTakesNewTournamentsThatNameFiles() {
        String agent = "greedy:eval=ntuple,weights=" + SAMPLES.resolve("format-1.ntuple");
        assertThat(Agon.run("run", "--game", "2048", "-a", agent, "-a", "random", "--rounds", 1, "--db", database)
                        .ok())
                .contains("Tournament 7, finished");
    }

    @Test
    void theSecondFormatKnowsWhatItsProgramWas(@TempDir Path folder) throws IOException {
        try (Store store = Store.openExisting(Files.copy(SAMPLES.resolve("format-2.db"), folder.resolve("agon.db")))) {
            Tournament tournament = store.tournaments().latest();
            assertThat(tournament.played()).isEqualTo(2);
            assertThat(tournament.commands()).hasSize(1);
        }
    }

    @Test
    void theThirdFormatKeepsItsChangesItsIndexAndItsDeletedIds() throws IOException {
        Files.copy(SAMPLES.resolve("format-3.db"), database, StandardCopyOption.REPLACE_EXISTING);
        JsonNode changed = json("report", 1);
        assertThat(changed.at("/standings/1/changedAfter").asInt()).isEqualTo(2);
        assertThat(changed.at("/standings/1/fingerprint").asText()).isEqualTo("5ede7db99048412f");
        try (Store store = Store.openExisting(database)) {
            List<Double> stored = new ArrayList<>();
            store.matches()
                    .resultsAfter(
                            2, 0, result -> stored.add(result.seats().get(0).score()));
            List<Double> indexed = new ArrayList<>();
            store.appearances().history(store.tournaments().get(2), 0).forEach(match -> indexed.add(match.score(0)));
            assertThat(indexed).hasSize(2060).isEqualTo(stored);
        }
        assertThat(Agon.run("run", "-a", "random", "-a", "random", "--rounds", 1, "--db", database)
                        .ok())
                .contains("Tournament 4, finished");
    }

    /** Until format 4 is released, a change to it needs a new sample from make-format-4.sh. */
    @Test
    void theFourthFormatKeepsItsVersions() throws IOException {
        Files.copy(SAMPLES.resolve("format-4.db"), database, StandardCopyOption.REPLACE_EXISTING);
        assertThat(json("report", 1).get("matches").asInt()).isEqualTo(2);
        assertThat(json("bots", "list").findValuesAsText("name")).containsExactly("ada", "bob", "teacher");
        assertThat(Agon.run("export", 3, "--db", database).ok()).contains("\"versions\":[1,null]");
        try (Store store = Store.openExisting(database)) {
            assertThat(store.versions().find(2).orElseThrow().log()).contains("unfinished");
            assertThat(Bundle.unzip(store.versions().zip(1)).diskBytes()).isPositive();
        }
    }

    /** The table {@code files} became {@code fingerprints}, which another test reads. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everyFormatKeepsEveryRowAndEndsWithTodaysTables(int format) throws IOException, SQLException {
        Path before = Files.copy(SAMPLES.resolve("format-" + format + ".db"), database.resolveSibling("before.db"));
        Files.copy(before, database, StandardCopyOption.REPLACE_EXISTING);
        Path fresh = database.resolveSibling("fresh.db");
        Store.open(database).close();
        Store.open(fresh).close();
        try (Connection sql = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = sql.createStatement()) {
            statement.executeUpdate("ATTACH '" + before + "' AS old; ATTACH '" + fresh + "' AS fresh");
            String layout =
                    "SELECT tables.name || ' ' || coalesce(columns.name, '') FROM X.sqlite_schema AS tables LEFT JOIN pragma_table_info(tables.name, 'X') AS columns ORDER BY 1";
            assertThat(column(statement, layout.replace("X", "main")))
                    .isEqualTo(column(statement, layout.replace("X", "fresh")));
            for (String table :
                    column(statement, "SELECT name FROM old.sqlite_schema WHERE type = 'table' AND name <> 'files'")) {
                String columns = String.join(
                        ", ", column(statement, "SELECT name FROM pragma_table_info('" + table + "', 'old')"));
                String lost = "SELECT %1$s FROM old.%2$s EXCEPT SELECT %1$s FROM main.%2$s".formatted(columns, table);
                assertThat(column(statement, lost)).as(table).isEmpty();
            }
        }
    }

    private static List<String> column(Statement statement, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    @Test
    void anUpgradeMakesTheFilePrivateAndABackupUpgradesNothing() throws IOException {
        Files.setPosixFilePermissions(database, PosixFilePermissions.fromString("rw-r--r--"));
        Agon.run("backup", database.resolveSibling("copy.db"), "--db", database).ok();
        assertThat(database).hasSameBinaryContentAs(SAMPLES.resolve("format-1.db"));
        json("report", 1);
        assertThat(Files.getPosixFilePermissions(database)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aNetworkGivesTheValuesThatItWasTrainedTo() {
        String agent = "expectimax:eval=ntuple,depth=1,weights=" + SAMPLES.resolve("format-1.ntuple");
        JsonNode analysis = Agon.run(
                        "analyze",
                        "--game",
                        "2048",
                        "--position",
                        "2,0,0,4/0,0,2,8/0,2,8,16/0,4,4,32",
                        "--agent",
                        agent,
                        "--format",
                        "json")
                .json();
        assertThat(analysis.get("move").asText()).isEqualTo("left");
        assertThat(analysis.get("value").asDouble()).isEqualTo(186.4375);
    }

    @Test
    void aBoardNetworkGivesTheValuesThatItWasTrainedTo() {
        String agent = "greedy:eval=ntuple,weights=" + SAMPLES.resolve("board-format-1.ntuple");
        JsonNode analysis = Agon.run("analyze", "-g", "connect4", "--moves", "d,d,c,e", "-a", agent, "--format", "json")
                .json();
        assertThat(analysis.get("move").asText()).isEqualTo("d");
        assertThat(analysis.get("value").asDouble()).isEqualTo(0.3863826481120112);
    }

    /** The search that wrote the sample took four million nodes. */
    @Test
    void aSavedProofSparesItsSearch() throws IOException {
        Path proof = Files.copy(SAMPLES.resolve("format-1.proof"), database.resolveSibling("saved.proof"));
        JsonNode solved = Agon.run(
                        "solve", "-g", "isolation:piece=knight", "--proof", proof, "--memory", 8, "--format", "json")
                .json();

        assertThat(solved.get("value").asText()).isEqualTo("loss");
        assertThat(solved.get("nodes").asLong()).isLessThan(2_000_000);
        assertThat(Files.readString(proof)).startsWith(Files.readString(SAMPLES.resolve("format-1.proof")));
    }

    @Test
    void aTournamentOfTheFirstFormatCanBeExtended() {
        JsonNode report = Agon.run("extend", 6, "-a", "Late=random", "--db", database, "--format", "json")
                .json();
        assertThat(report.get("matches").asInt()).isEqualTo(18);
    }
}
