package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
    @TempDir
    Path folder;

    @Test
    void aPersonMayTryAgainAfterASlipAndTheReplayShowsWhatWasSeenLive() {
        Agon.Result live =
                play("a1\nA2\na1\nnonsense\nb1\nb2\nc1\n", "-g", "tictactoe", "-a", "Ann=human", "-a", "Bo=human");
        assertThat(live.ok()).contains("2. Bo: a2", "1  X X X\n2  O O .", "Result: Ann 1, Bo 0");
        assertThat(live.err()).contains("'a1' is not a legal move", "agon replay 1 ");
        String replay = Agon.run("replay", 1, "--db", database()).ok();
        assertThat(withoutTimes(replay)).isEqualTo(withoutTimes(live.out()));
    }

    @Test
    void withOneAgentThePersonMovesFirstAndTheEndOfInputResigns() {
        JsonNode match = play("b2\n", "-g", "tictactoe", "-a", "minimax", "--format", "json")
                .json();
        assertThat(match.get("players")).hasToString("[\"human\",\"minimax\"]");
        assertThat(match.get("moves")).hasSize(2);
        assertThat(match.get("reason").asText()).isEqualTo("resign");
    }

    @Test
    void theStartOfAMoveIsEnough() {
        JsonNode match = play("r\n", "-g", "2048", "--position", "2,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0", "--format", "json")
                .json();
        assertThat(match.get("moves").get(0).asText()).isEqualTo("right");
    }

    @Test
    void aSeedRepeatsAMatchOfAgentsFromItsOpening() {
        Object[] options = {"-a", "random", "-a", "greedy", "--moves", "d4,a1", "--seed", 5, "--format", "json"};
        JsonNode moves = play("", options).json().get("moves");
        assertThat(moves.toString()).startsWith("[\"d4\",\"a1\",");
        assertThat(play("", options).json().get("moves")).isEqualTo(moves);
    }

    @Test
    void mistakesAreRefusedBeforeAnythingIsStored() {
        assertThat(play("", "-a", "random", "-a", "random", "-a", "random").refusal())
                .contains("2 seats");
        assertThat(play("", "-a", "remote:bo").refusal()).contains("agon serve");
        assertThat(play("", "-a", "random", "--moves", "z9").refusal()).contains("z9");
        assertThat(database()).doesNotExist();
        play("", "-a", "random").ok();
        assertThat(Agon.run("replay", 99, "--db", database()).refusal()).contains("no match 99");
    }

    private Agon.Result play(String typed, Object... options) {
        InputStream keyboard = System.in;
        System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
        try {
            return Agon.run(Stream.concat(Stream.of("play", "--db", database()), Stream.of(options))
                    .toArray());
        } finally {
            System.setIn(keyboard);
        }
    }

    private Path database() {
        return folder.resolve("agon.db");
    }

    private static String withoutTimes(String text) {
        return text.replaceAll("[\\d.]+ ms", "");
    }
}
