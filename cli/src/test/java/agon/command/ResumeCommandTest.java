package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, ended by real signals. */
class ResumeCommandTest {
    /** Each kill costs a JVM's start, so the full count is for {@code -Dkills=20}. */
    private static final int KILLS = Integer.getInteger("kills", 3);

    @TempDir
    Path folder;

    private Path database;
    private Process process;

    @BeforeEach
    void createDatabase() {
        database = folder.resolve("my results.db");
        Store.open(database).close();
    }

    @AfterEach
    void endProcess() {
        process.destroyForcibly();
    }

    private static Object[] tournament(Path database, int rounds) {
        return Stream.of(
                        "run",
                        "-a",
                        "random",
                        "-a",
                        "alphabeta:depth=2",
                        "--seed",
                        9,
                        "--rounds",
                        rounds,
                        "--db",
                        database)
                .toArray();
    }

    private long played() {
        try (Store store = Store.open(database)) {
            return store.tournaments()
                    .find(1)
                    .map(tournament -> tournament.played())
                    .orElse(0L);
        }
    }

    /** Starts a command, and returns once it has stored a match or ended. */
    private void startPlaying(Object... args) throws IOException, InterruptedException {
        long before = played();
        process = Agon.process(args)
                .directory(Files.createTempDirectory(folder, "elsewhere").toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
        while (played() == before && process.isAlive()) {
            Thread.sleep(10);
        }
    }

    private String status() {
        return Agon.run("report", "--db", database, "--format", "json")
                .json()
                .get("status")
                .asText();
    }

    @Test
    void killsAtRandomMomentsLoseAndRepeatNoMatch() throws IOException, InterruptedException {
        Random random = new Random(1);
        int rounds = 1000 * KILLS;
        for (int kill = 0; kill < KILLS; kill++) {
            startPlaying(kill == 0 ? tournament(database, rounds) : new Object[] {"resume", "--db", database});
            Thread.sleep(random.nextInt(60));
            process.destroyForcibly().waitFor();
            assertThat(status()).isNotEqualTo("running");
        }
        Agon.run("resume", "--db", database).ok();

        Path unbroken = folder.resolve("unbroken.db");
        Agon.run(tournament(unbroken, rounds)).ok();
        assertThat(Agon.run("export", "--db", database).ok())
                .hasLineCount(2 * rounds)
                .isEqualTo(Agon.run("export", "--db", unbroken).ok());
    }

    @Test
    void aSignalPrintsTheStandingsAndHowToResumeAndNobodyElseMayPlayMeanwhile()
            throws IOException, InterruptedException {
        startPlaying(tournament(database, 5_000_000));
        assertThat(status()).isEqualTo("running");
        assertThat(Agon.run("resume", "--db", database).refusal()).contains("another process");
        assertThat(Agon.run("run", "-a", "random", "-a", "random", "--db", database, "--format", "json")
                        .json()
                        .get("id")
                        .asInt())
                .isEqualTo(2);

        process.destroy();
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(folder.resolve("out")).content().contains("Tournament 1, interrupted", "alphabeta:depth=2");
        assertThat(folder.resolve("err")).content().contains("agon resume 1 --db '" + database + "'");

        assertThat(Agon.run("withdraw", 1, "rnadom", "--db", database).refusal())
                .contains("Did you mean 'random'");
    }
}
