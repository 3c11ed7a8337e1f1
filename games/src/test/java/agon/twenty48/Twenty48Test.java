package agon.twenty48;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.spec.BadInput;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class Twenty48Test {
    private static final Game GAME = Games.bundled().get("2048");
    private static final Game ADVERSARY = Games.bundled().get("2048:spawn=adversary");

    /** The cases come from running gabrielecirulli/2048. */
    @Test
    void slidesAgreeWithTheOriginalGame() throws IOException {
        List<String> lines;
        try (InputStream in = requireNonNull(getClass().getResourceAsStream("slides.jsonl"))) {
            lines = new String(in.readAllBytes(), UTF_8).lines().toList();
        }
        assertThat(lines).hasSize(286);
        ObjectMapper json = new ObjectMapper();
        for (String line : lines) {
            JsonNode slide = json.readTree(line);
            State state = GAME.parse(slide.get("board").asText());
            String move = slide.get("move").asText();
            boolean legal = Moves.names(GAME, Moves.legal(GAME, state)).contains(move);
            assertThat(legal).as(line).isEqualTo(!slide.get("after").isNull());
            if (legal) {
                state.play(GAME.move(move));
                assertThat(GAME.view(state))
                        .as(line)
                        .containsEntry("board", new Slow2048(slide.get("after").asText()).board())
                        .containsEntry("score", slide.get("gained").asLong());
            }
        }
    }

    @Property(tries = 200, seed = "2048")
    void playFromAnyTilesAgreesWithTheSlowRules(@ForAll long seed, @ForAll @IntRange(min = 1, max = 14) int least) {
        SplittableRandom random = new SplittableRandom(seed);
        String position = IntStream.range(0, 4)
                .mapToObj(row -> random.ints(4, -1, 4)
                        .mapToObj(step -> String.valueOf(step < 0 ? 0 : 1 << (least + step)))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("/"));
        State state = GAME.parse(position);
        Slow2048 slow = new Slow2048(position);
        for (int ply = 0; ply < 40 && state.seat() != State.OVER; ply++) {
            int move = Moves.random(state, new int[GAME.traits().moveCodes()], random);
            state.play(move);
            slow.play(GAME.name(move));
            assertThat(GAME.view(state)).containsEntry("board", slow.board()).containsEntry("score", slow.score());
            assertThat(Moves.names(GAME, Moves.legal(GAME, state))).isEqualTo(slow.legal());
            assertThat(state.seat() == State.OVER).isEqualTo(slow.legal().isEmpty());
        }
    }

    @Test
    void tilesMergeRightUpTo131072() {
        State state = Moves.reach(GAME, "32768,32768,65536,0/0,0,0,0/0,0,0,0/0,0,0,0", List.of("left", "2@d4", "left"));
        assertThat(GAME.milestone(state)).isEqualTo(131_072);
        assertThat(state.score(0)).isEqualTo(65_536 + 131_072);
    }

    @Test
    void tilesPast32768AreScaledIntoTheHighestGaps() {
        assertThat(packed("131072,65536,16384,2/2,0,0,0/0,0,0,0/0,0,0,2048"))
                .isEqualTo(packed("32768,16384,8192,2/2,0,0,0/0,0,0,0/0,0,0,2048"));
    }

    @Test
    void aDowngradeHalvesTheTilesAboveTheHighestGaps() {
        long late = packed("32768,16384,4096,2/2,0,0,0/0,0,0,1024/0,0,0,16384");
        assertThat(Downgrade.of(late, 13).apply(late))
                .isEqualTo(packed("8192,4096,2048,2/2,0,0,0/0,0,0,1024/0,0,0,4096"));
        assertThat(Downgrade.of(late, 15)).isEqualTo(Downgrade.NONE);
    }

    @Test
    void anAdversaryPlacesEveryTileAndScoresTheNegative() {
        State state = Moves.reach(ADVERSARY, null, List.of("2@a1"));
        assertThat(state.seat()).isEqualTo(1);
        state = Moves.reach(ADVERSARY, "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0:1", List.of("2@B1", "LEFT"));
        assertThat(state.seat()).isEqualTo(1);
        assertThat(state.score(1)).isEqualTo(-4);
    }

    @Test
    void featuresDescribeTheBoard() {
        State state = GAME.parse("2,8,4,0/0,0,0,0/0,0,0,0/0,0,0,0");
        assertThat(GAME.features().entrySet().stream()
                        .map(named -> named.getKey() + "="
                                + (int) named.getValue().get().value(state, 0)))
                .containsExactly(
                        "empty=13", "smoothness=-28", "monotonicity=-6", "max_tile=8", "tile_sum=14", "score=0");
    }

    @Test
    void aMistakeInAPositionIsShownWithItsPlace() {
        assertRefused("2,0,0,0/0,0,0,0", "4 rows");
        assertRefused("2,0,0,0/0,0,0/0,0,0,0/0,0,0,0", "row 2");
        assertRefused("2,0,0,0/0,0,6,0/0,0,0,0/0,0,0,0", "c2: 6 is not a tile");
        assertRefused("262144,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "131072");
        assertRefused("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2:1", "no empty cell");
    }

    private static long packed(String position) {
        return ((Twenty48State) GAME.parse(position)).packed();
    }

    private static void assertRefused(String position, String message) {
        assertThatThrownBy(() -> ADVERSARY.parse(position))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
