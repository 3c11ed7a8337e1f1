package agon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
    @Test
    void aKilledRunGoesOnToTheSameNetwork(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Runtime.getRuntime().maxMemory() > 2_000_000_000);
        Path killed = folder.resolve("killed.ntuple");
        Process process = Agon.process(train(killed, "--checkpoint-every", "1ms"))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start();
        try {
            boolean ended = false;
            while (!ended && !Files.exists(folder.resolve("killed.ntuple.checkpoint"))) {
                ended = process.waitFor(5, TimeUnit.MILLISECONDS);
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        Agon.Result resumed = Agon.run(train(killed));
        assertThat(resumed.err()).contains("Going on from");
        assertThat(resumed.ok()).contains("Mean score", "eval=ntuple");

        Path whole = folder.resolve("whole.ntuple");
        JsonNode result = Agon.run(train(whole, "--format", "json")).json();
        assertThat(result.get("curve").findValuesAsText("games")).containsExactly("100", "150", "200");
        assertThat(Files.mismatch(killed, whole)).isEqualTo(-1);
        assertThat(Agon.run(
                                "analyze",
                                "-g",
                                "2048",
                                "--moves",
                                "2@a1,2@a2",
                                "-a",
                                "greedy:eval=ntuple,weights=" + whole)
                        .ok())
                .contains("Move");
    }

    @Test
    void aSignalSavesTheWorkSoFar(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Runtime.getRuntime().maxMemory() > 2_000_000_000);
        Path file = folder.resolve("net");
        Agon.run("train", "--games", 1, "--out", file).ok();
        Process process = Agon.process("train", "--time", "10m", "--out", file).start();
        try {
            assertThat(process.errorReader().lines().anyMatch(line -> line.startsWith("Going on from")))
                    .isTrue();
            process.toHandle().destroy();

            assertThat(process.waitFor()).isEqualTo(1);
            assertThat(process.errorReader().lines()).anyMatch(line -> line.startsWith("Interrupted after"));
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void whatWouldLoseWorkIsRefusedBeforeTraining(@TempDir Path folder) throws IOException {
        Path precious = Files.writeString(folder.resolve("precious.ntuple"), "hours of work");
        assertThat(Agon.run(train(precious)).refusal()).contains("exists");
        assertThat(precious).hasContent("hours of work");
        assertThat(Agon.run(train(folder.resolve("missing/net"))).refusal()).contains("folder");
        assertThat(Agon.run(train(folder.resolve("net"), "--time", "soon")).refusal())
                .contains("--time");
    }

    @Test
    void anotherHeuristicIsTrainedOnAnyOfItsGamesAndGoesOnToTheSameWeights(@TempDir Path folder) throws IOException {
        String game = "isolation:size=5x5";
        Path resumed = folder.resolve("resumed.odds");
        Path whole = folder.resolve("whole.odds");
        Agon.run("train", "--eval", "odds", "-g", game, "--games", 120, "--threads", 1, "--out", resumed)
                .ok();
        assertThat(Agon.run(train(resumed, "--eval", "odds", "-g", game)).err()).contains("Going on from 120");
        assertThat(Agon.run(train(whole, "--eval", "odds", "-g", game)).ok()).contains("id:eval=odds,weights=");
        assertThat(Files.mismatch(resumed, whole)).isEqualTo(-1);
        assertThat(Agon.run(train(whole, "--eval", "odds")).refusal()).contains("this run began with another");

        JsonNode report = Agon.run(
                        "run",
                        "--game",
                        game,
                        "-a",
                        "random",
                        "-a",
                        "Learned=greedy:eval=odds,weights=" + whole,
                        "--rounds",
                        50,
                        "--seed",
                        1,
                        "--db",
                        folder.resolve("agon.db"),
                        "--format",
                        "json")
                .json();
        assertThat(report.at("/standings/0/name").asText()).isEqualTo("Learned");
        assertThat(report.at("/standings/0/meanScore").asDouble()).isGreaterThan(0.7);
    }

    @Test
    void anyBoardGameIsLearnedAndGoesOnToTheSameNetwork(@TempDir Path folder) throws IOException {
        Path resumed = folder.resolve("resumed");
        Path whole = folder.resolve("my net");
        Agon.run("train", "-g", "connect4", "--games", 120, "--threads", 1, "--out", resumed)
                .ok();
        assertThat(Agon.run(train(resumed, "-g", "connect4")).err()).contains("Going on from 120");
        assertThat(Agon.run(train(whole, "-g", "connect4")).ok())
                .contains("Forecast error", "--game connect4 -a 'id:eval=ntuple,weights=" + whole + "'");
        assertThat(Files.mismatch(resumed, whole)).isEqualTo(-1);
        assertThat(Agon.run(train(whole, "-g", "connect4:size=8x7")).refusal()).contains("this run began with another");
    }

    @Test
    void aTrainersOwnOptionsAreListedAndChecked(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("net");
        assertThat(Agon.run("train", "--help").ok()).contains("--optimism", "--megabytes", "odds:");
        assertThat(Agon.run(train(file, "--optimism", "lots")).refusal()).contains("optimism", "'lots'");
        assertThat(Agon.run(train(file, "--megabytes=0")).refusal()).contains("from 0.1 to 1000");
        assertThat(Agon.run(train(file, "--optimsm", "5")).refusal()).contains("Did you mean 'optimism'");
        assertThat(Agon.run(train(file, "--game", "jugs")).refusal()).contains("has no heuristic ntuple");
        assertThat(Agon.run(train(file, "--game", "tictactoe", "--optimism", "5"))
                        .refusal())
                .contains("game of points");
        Files.writeString(file, "1 2 3");
        assertThat(Agon.run("analyze", "-a", "greedy:eval=odds,weights=" + file).refusal())
                .contains("is not a network");
    }

    private static Object[] train(Path file, String... more) {
        return Stream.concat(Stream.of("train", "--games", 200, "--threads", 1, "--out", file), Stream.of(more))
                .toArray();
    }
}
