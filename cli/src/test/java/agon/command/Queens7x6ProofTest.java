package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.search.PositionKeys;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Solving every line of the file takes hours, so these tests check that solving them would be a whole proof. */
class Queens7x6ProofTest {
    private static final String SPEC = "isolation:size=7x6";
    private static final Game GAME = Games.bundled().get(SPEC);
    private static final Path FILE = Agon.ROOT.resolve("examples/queens-7x6.jsonl");

    @Test
    void theSecondSeatCanAlwaysReachOneOfItsPositions() throws IOException {
        Set<Long> lost = new HashSet<>();
        for (String line : Files.readAllLines(FILE)) {
            if (!line.startsWith("#")) {
                JsonNode moves = new ObjectMapper().readTree(line).get("moves");
                List<String> names = moves.valueStream().map(JsonNode::asText).toList();
                lost.add(PositionKeys.canonical(GAME, Moves.reach(GAME, null, names)));
            }
        }

        assertThat(isLost(GAME.start(), 4, lost)).isTrue();
        lost.remove(lost.iterator().next());
        assertThat(isLost(GAME.start(), 4, lost)).isFalse();
    }

    @Test
    void itsShortestLineIsSolvedAsALoss(@TempDir Path folder) throws IOException {
        List<String> lines = Files.readAllLines(FILE).stream()
                .filter(line -> line.startsWith("#") || line.contains("\"d2\", \"d3\", \"d1\""))
                .toList();
        Path batch = Files.write(folder.resolve("batch.jsonl"), lines);

        JsonNode result = Agon.run("solve", "--game", SPEC, "--batch", batch, "--verify", 1)
                .json();

        assertThat(result.get("value").asText()).isEqualTo("loss");
    }

    /** Whether every move has a reply that leads on to one of the positions. */
    private static boolean isLost(State state, int plies, Set<Long> lost) {
        if (plies == 0) {
            return lost.contains(PositionKeys.canonical(GAME, state));
        }
        BooleanSupplier hasReply =
                () -> moves(state).anyMatch(reply -> after(state, reply, () -> isLost(state, plies - 2, lost)));
        return moves(state).allMatch(move -> after(state, move, hasReply));
    }

    private static IntStream moves(State state) {
        return IntStream.of(Moves.legal(GAME, state));
    }

    private static boolean after(State state, int move, BooleanSupplier question) {
        state.play(move);
        boolean answer = question.getAsBoolean();
        state.undo();
        return answer;
    }
}
