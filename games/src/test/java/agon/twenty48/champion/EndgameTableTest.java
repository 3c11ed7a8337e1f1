package agon.twenty48.champion;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import agon.game.Game;
import agon.game.Games;
import agon.game.State;
import agon.twenty48.Boards;
import agon.twenty48.Twenty48State;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndgameTableTest {
    private static final Game GAME = Games.bundled().get("2048");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            16384,8192,4096,2048/64,256,512,1024/2,0,4,8/0,0,0,2      | left  | the position itself
            2048,4096,8192,16384/1024,512,256,64/8,4,0,2/2,0,0,0      | right | mirrored
            16384,64,2,0/8192,256,0,0/4096,512,4,0/2048,1024,8,2      | up    | transposed
            2,8,1024,2048/0,4,512,4096/0,0,256,8192/0,2,64,16384      | down  | transposed the other way
            0,0,2,16384/0,0,0,8192/0,0,0,4096/0,0,0,2048              |       | too few large tiles
            131072,32768,8192,2048/64,256,512,1024/2,0,4,8/0,0,0,2    | left  | other large tiles in the same order
            8192,16384,4096,2048/64,256,512,1024/2,0,4,8/0,0,0,2      |       | large tiles in another order
            16384,8192,4096,2048/64,128,512,1024/2,0,4,8/0,0,0,2      |       | another small tile
            """)
    void oneEntryServesEveryViewAndEveryStage(String position, String slide, String why) throws IOException {
        long stored = ((Twenty48State) GAME.parse("16384,8192,4096,2048/64,256,512,1024/2,0,4,8/0,0,0,2")).packed();
        int move = tableOf(Map.of(stored, Boards.LEFT)).slide((Twenty48State) GAME.parse(position));
        assertThat(move == State.NO_MOVE ? null : GAME.name(move)).as(why).isEqualTo(slide);
    }

    @Test
    void aFileGivesBackEverySlide() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        Map<Long, Integer> slides = new HashMap<>();
        while (slides.size() < 1000) {
            long position = 0xEDCB_000A_0000_0000L | (random.nextLong() & 0x0000_7770_7777_7777L);
            int direction = random.nextInt(Boards.DIRECTIONS);
            if (Boards.slide(position, direction) != position) {
                slides.put(position, direction);
            }
        }
        EndgameTable table = tableOf(slides);
        slides.forEach((position, direction) ->
                assertThat(table.slide(stateOf(position))).isEqualTo(direction));
    }

    static Twenty48State stateOf(long board) {
        return (Twenty48State) GAME.parse(IntStream.range(0, Boards.SIDE)
                .mapToObj(row -> IntStream.of(Boards.ranks(Boards.row(board, row)))
                        .mapToObj(rank -> String.valueOf((1 << rank) & ~1))
                        .collect(joining(",")))
                .collect(joining("/")));
    }

    private static EndgameTable tableOf(Map<Long, Integer> slides) throws IOException {
        EndgameTable.Builder builder = new EndgameTable.Builder();
        slides.forEach((position, direction) -> builder.add(position, Boards.slide(position, direction)));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        builder.write(file);
        return EndgameTable.read(new ByteArrayInputStream(file.toByteArray()));
    }
}
