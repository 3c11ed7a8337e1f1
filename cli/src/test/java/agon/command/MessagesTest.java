package agon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.cli.Agon;
import agon.cli.Tools;
import agon.transport.Tls;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Agon says, or refrains from saying, when something around it is amiss. */
class MessagesTest extends Workbench {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rnu | Did you mean 'run'?",
                "conf | Did you mean 'conformance'?",
                "import | import'. Choose from",
                "run --ruonds 1 | Did you mean --rounds?",
                "run --build x | See 'agon run --help'",
                "show -x | See 'agon show --help'",
                "show --game nim | --plugin JAR",
                "analyze -a greedy:eval=speed | of 'speed'. A formula can use"
            })
    void aHintIsGivenOnlyWhereItIsClose(String line, String message) {
        assertThat(Agon.run((Object[]) line.split(" ", -1)).refusal()).contains(message);
    }

    @Test
    void theHelpGroupsTheCommandsByJob() {
        assertThat(Agon.run("--help").ok())
                .containsSubsequence(
                        "Play tournaments:", "  run ", "Write a bot:", "  init ", "Housekeeping:", "  backup ");
    }

    @Test
    void aLongListOfOptionsIsGroupedByJob() {
        assertThat(Agon.run("run", "--help").ok())
                .startsWith("Usage: agon run [OPTIONS] [FILE]")
                .containsSubsequence(
                        "Players:", "-a, --agent=", "Matches:", "-g, --game=", "Time:", "Other options:", "--plugin=");
        assertThat(Agon.run("report", "--help").ok()).contains("--anchor=").doesNotContain("Results:");
    }

    @Test
    void anExportEndsQuietlyWhenItsReaderHasHadEnough() throws Exception {
        agon("run", "--game", "2048", "-a", "a=random", "-a", "b=random", "--rounds", 30)
                .ok();
        start(Agon.process("export", "--details"));
        process.getInputStream().close();

        assertThat(process.waitFor()).isZero();
        assertThat(err()).isEmpty();
    }

    @Test
    void anUnusableTemporaryFolderIsNamed() throws Exception {
        Path file = write("not a folder", "");
        ProcessBuilder command = Agon.process("bots", "add", "ada");
        command.command().add(1, "-Djava.io.tmpdir=" + file);
        start(command);

        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(err()).contains("temporary folder " + file).doesNotContain("\tat ");
    }

    @Test
    void anEd25519KeyIsNamed() throws InterruptedException {
        String key = folder.resolve("key.pem").toString();
        String chain = folder.resolve("cert.pem").toString();
        assumeTrue(Tools.run(
                        "openssl",
                        "req",
                        "-x509",
                        "-newkey",
                        "ed25519",
                        "-nodes",
                        "-subj",
                        "/CN=test",
                        "-keyout",
                        key,
                        "-out",
                        chain)
                == 0);

        assertThatThrownBy(new Tls(Path.of(chain), Path.of(key))::context)
                .hasMessageContainingAll("Ed25519", "RSA or ECDSA");
    }
}
