package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    @TempDir
    Path folder;

    @Test
    void allListsEveryMoveThatKeepsTheValue() {
        JsonNode result = Agon.run(
                        "solve", "--game", "tictactoe", "--moves", "b2", "--all", "--threads", 2, "--format", "json")
                .json();

        assertThat(result.get("value").asText()).isEqualTo("draw");
        assertThat(result.get("best")).hasToString("[\"a1\",\"c1\",\"a3\",\"c3\"]");
        assertThat(result.get("nodes").asLong()).isPositive();
    }

    @Test
    void aProofThatWasCutOffInMidLineGoesOnFromItsFileAndIsVerified() throws IOException {
        Path file = folder.resolve("proof.txt");
        Object[] command = {
            "solve", "--game", "isolation:piece=knight", "--proof", file, "--verify", 2, "--format", "json"
        };
        JsonNode first = Agon.run(command).json();
        String whole = Files.readString(file);
        Files.writeString(file, whole.substring(0, whole.length() - 3));

        JsonNode resumed = Agon.run(command).json();

        assertThat(resumed.get("value")).isEqualTo(first.get("value")).hasToString("\"loss\"");
        assertThat(resumed.get("nodes").asLong()).isLessThan(first.get("nodes").asLong() * 2 / 3);
        assertThat(resumed.get("verified").asInt()).isPositive();
        assertThat(Files.readAllLines(file).stream().skip(1)).allMatch(line -> line.matches(".* (win|loss)"));
        assertThat(Agon.run("solve", "--game", "tictactoe", "--proof", file).refusal())
                .contains("not a proof of this");
    }

    @Test
    void aSavedResultIsBelievedAndAFalseOneIsCaughtByVerifying() throws IOException {
        Path file = Files.writeString(
                folder.resolve("false.txt"), "\uFEFFagon proof 1: tictactoe:size=3x3,k=3 \ra1 loss\r");

        assertThat(Agon.run("solve", "--game", "tictactoe", "--proof", file).ok())
                .startsWith("win for seat 0, with a1");
        assertThat(Agon.run("solve", "--game", "tictactoe", "--proof", file, "--verify", 20)
                        .refusal())
                .contains("the proof is wrong");
    }

    @Test
    void aBatchGoesOnPastABadLine() throws IOException {
        Path batch = Files.writeString(
                folder.resolve("batch.jsonl"), "{\"moves\":[\"a1\",\"a1\"]}\n{\"moves\":[\"a1\",\"b1\"]}\n");

        Agon.Result result = Agon.run("solve", "--game", "tictactoe", "--batch", batch);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out().lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"error\""),
                        second -> assertThat(second).contains("\"value\":\"win\""));
    }

    @Test
    void whatCannotBeSolvedIsRefused() {
        assertThat(Agon.run("solve", "--game", "2048").refusal()).contains("two seats");
        assertThat(Agon.run("solve", "--memory", "1e9").refusal()).contains("--memory");
        assertThat(Agon.run("solve", "--game", "tictactoe", "--position", "XXX/OO./...")
                        .refusal())
                .contains("over");
    }

    @Test
    void aBookFromTheCommandIsPlayedByTheChampion() throws IOException {
        String game = "isolation:size=6x5";
        String book = Agon.run("book", "--game", game, "--plies", 1, "--agent", "greedy:eval=center")
                .ok();
        Path file = Files.writeString(folder.resolve("book.txt"), book);

        JsonNode result = Agon.run("analyze", "--game", game, "--agent", "champion:book=" + file, "--format", "json")
                .json();

        assertThat(book.lines()).hasSize(2 + 1 + 9);
        assertThat(result.get("move").asText()).isEqualTo("a1");
        assertThat(Agon.run("book", "--game", "tictactoe", "--plies", 0, "--format", "json")
                        .json()
                        .at("/0/value")
                        .asText())
                .isEqualTo("draw");
        assertThat(Agon.run("book", "--game", game, "--agent", "id").refusal()).contains("needs nodes or depth");
    }

    @Test
    void aTraceOfIdShowsItsLastIteration() {
        String trace = Agon.run(
                        "analyze", "--game", "tictactoe", "--moves", "b2,a1", "--agent", "id:depth=3", "--trace")
                .ok();

        assertThat(trace).contains("pruned");
    }
}
