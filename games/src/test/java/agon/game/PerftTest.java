package agon.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Counts of move sequences that other programs produced. Each line of the file names its source. */
class PerftTest {
    static List<String> cases() throws IOException {
        try (InputStream file = PerftTest.class.getResourceAsStream("perft.jsonl")) {
            return new String(file.readAllBytes(), UTF_8).lines().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theRulesAllowAsManySequencesAsOtherProgramsFound(String line) throws IOException {
        JsonNode expected = new ObjectMapper().readTree(line);
        Game game = Games.bundled().get(expected.get("game").asText());
        List<String> moves =
                expected.get("moves").valueStream().map(JsonNode::asText).toList();
        int depth = expected.get("depth").asInt();

        assertThat(Perft.count(game, Moves.reach(game, null, moves), depth))
                .isEqualTo(expected.get("nodes").asLong());
    }
}
