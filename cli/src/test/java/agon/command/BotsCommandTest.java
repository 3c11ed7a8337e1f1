package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotsCommandTest {
    @TempDir
    Path folder;

    @Test
    void tokensAreShownOnceAndANameGetsANewOneOnlyAfterRevoking() {
        JsonNode added = bots("add", "alice", "Bob", "--format", "json").json();
        assertThat(added.findValuesAsText("name")).containsExactly("alice", "Bob");
        assertThat(added.findValuesAsText("token")).doesNotHaveDuplicates().allMatch(token -> token.length() == 45);
        assertThat(bots("add", "carol", "BOB").refusal()).contains("registered already");
        assertThat(bots("revoke", "alise").refusal()).contains("Did you mean 'alice'?");
        assertThat(bots("revoke", "bob", "--format", "json")
                        .json()
                        .at("/0/revoked")
                        .asBoolean())
                .isTrue();
        assertThat(bots("add", "Bob", "--admin").ok()).contains("agon_");
        JsonNode listed = bots("list", "--format", "json").json();
        assertThat(listed.findValuesAsText("name")).containsExactly("alice", "Bob");
        assertThat(listed.findValuesAsText("admin")).containsExactly("false", "true");
        assertThat(listed.toString()).doesNotContain("token");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name\nZoë Li\n007\n",
                "\uFEFFEmail;NAME\r\nz@example.org; Zoë  Li\r\n;\r\nb@example.org;\"007\"",
                "Autumn term\n\nid\tName \tgroup\n1\tZoë\u00A0Li\tA\n2\t007\n"
            })
    void aRosterGivesTheSameNamesHoweverItWasSaved(String roster) throws IOException {
        assertThat(importing(roster, "--format", "json").json().findValuesAsText("name"))
                .containsExactly("Zoë Li", "007");
    }

    @Test
    void importingAgainRegistersOnlyTheNewcomersAndTheCsvHoldsNoFormula() throws IOException {
        importing("login\nalice\n", "--column", "Login").ok();
        List<String> lines =
                importing("name\nAlice\n=1+1\n", "--format", "csv").ok().lines().toList();
        assertThat(lines).hasSize(2).startsWith("name,token");
        assertThat(lines.get(1)).startsWith("'=1+1,agon_");
    }

    @Test
    void aMistakeIsNamedWithItsLineAndRegistersNobody() throws IOException {
        assertThat(importing("name\nann\nbob\nAnn\n").refusal()).contains("line 4", "twice");
        assertThat(importing("name,email\nann,a\n,b\n").refusal()).contains("line 3");
        assertThat(importing("ann\nbob\n").refusal()).contains("header", "name");
        assertThat(bots("add", "ann", "random").refusal()).contains("own agents");
        Files.write(folder.resolve("old.csv"), "name\nZoë\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(bots("import", folder.resolve("old.csv")).refusal()).contains("UTF-8");
        assertThat(folder.resolve("test.db")).doesNotExist();
    }

    private Agon.Result importing(String roster, Object... options) throws IOException {
        Path file = Files.writeString(folder.resolve("roster.csv"), roster);
        return bots(Stream.concat(Stream.of("import", file), Stream.of(options)).toArray());
    }

    private Agon.Result bots(Object... args) {
        return Agon.run(Stream.concat(Stream.of("bots", "--db", folder.resolve("test.db")), Stream.of(args))
                .toArray());
    }
}
