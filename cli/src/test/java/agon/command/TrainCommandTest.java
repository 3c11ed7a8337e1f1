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

    private static Object[] train(Path file, String... more) {
        return Stream.concat(Stream.of("train", "--games", 200, "--threads", 1, "--out", file), Stream.of(more))
                .toArray();
    }
}
