package agon.twenty48.ntuple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.State;
import agon.ntuple.Network;
import agon.ntuple.Weights;
import agon.spec.BadInput;
import agon.trace.Tracer;
import agon.train.FileFormat;
import agon.twenty48.Boards;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game GAME = CATALOG.game("2048");

    @Property(tries = 100, seed = "6")
    void everyViewOfABoardLooksUpTheSameWeights(@ForAll long board) {
        assertThat(indices(Boards.mirror(board))).containsExactlyInAnyOrder(indices(board));
        assertThat(indices(Boards.transpose(board))).containsExactlyInAnyOrder(indices(board));
    }

    @Test
    void selfPlayLearnsAndAFileOfAnySizeKeepsWhatMattersMost(@TempDir Path folder) throws IOException {
        assumeTrue(Runtime.getRuntime().maxMemory() > 1_500_000_000);
        Weights weights = new Weights(TileTuples.WEIGHTS, 5);
        TileSelfPlay player = new TileSelfPlay(weights);
        long[] scores = LongStream.range(0, 200).map(player::learnFromGame).toArray();
        assertThat(Arrays.stream(scores, 150, 200).sum())
                .isGreaterThan(2 * Arrays.stream(scores, 0, 50).sum());

        Path file = folder.resolve("small.ntuple");
        TileDesign.FILE.write(weights, file, 300_000);
        assertThat(Files.size(file)).isBetween(200_000L, 300_000L);
        int[] opening = indices(0x0001_0012_0123_1234L);
        assertThat((double) TileDesign.FILE.read(file).sum(opening, 0, opening.length) / Network.PARTS)
                .isCloseTo(weights.value(opening, 0, opening.length), within(20.0));
    }

    @Test
    void aDamagedOrForeignFileIsRefusedByName(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("mine.ntuple");
        assertRefused(file, "no such file");
        Files.writeString(file, "weights");
        assertRefused(file, "not a 2048 network");
        new FileFormat("2048 network", 2).write(file, new byte[100]);
        assertRefused(file, "version 2");

        TileDesign.FILE.format().write(file, new byte[100]);
        assertRefused(file, "damaged");
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 1]++;
        assertRefused(Files.write(file, bytes), "checksum");
        assertRefused(Files.write(file, Arrays.copyOf(bytes, 60)), "length");
        assertRefused(Files.write(file, Arrays.copyOf(bytes, 20)), "damaged");
    }

    /** A traced search plays every move itself. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2,0,0,4/0,0,2,8/0,2,8,16/0,4,4,32",
                "2,64,1024,8192/2,32,256,4096/8,16,64,2048/4,4,2,8",
                "4,8,256,16384/4,2,32,4096/2,0,8,512/0,0,4,32",
                "4,8,32768,65536/4,2,32,4096/2,0,8,512/0,0,4,32"
            })
    void theKernelAgreesWithPlayingEachMove(String position) {
        State state = GAME.parse(position);
        var agent = Tracer.traceable(
                CATALOG.agent("expectimax:eval=ntuple,depth=3", GAME).create(), "");
        Decision played = agent.decide(state, Budget.unlimited(), new Tracer(GAME, state, 10));
        Decision fused = agent.decide(state, Budget.unlimited());
        assertThat(fused.value()).isPositive().isCloseTo(played.value(), withinPercentage(1e-9));
        assertThat(fused.nodes()).isEqualTo(played.nodes());
    }

    @ParameterizedTest
    @ValueSource(ints = {16_384, 32_768, 65_536})
    void theBundledNetworkMergesItsLargestTiles(int face) {
        State state = GAME.parse(face + "," + face + ",8,4/2,4,16,8/4,8,32,16/2,4,2,0");
        state.play(CATALOG.agent("champion:depth=2", GAME)
                .create()
                .decide(state, Budget.unlimited())
                .move());
        assertThat(GAME.milestone(state)).isEqualTo(2 * face);
    }

    private static void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> CATALOG.agent("expectimax:eval=ntuple,weights=" + file, GAME))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("mine.ntuple", message);
    }

    private static int[] indices(long board) {
        int[] indices = new int[TileTuples.PER_BOARD];
        TileTuples.indices(board, indices, 0);
        return indices;
    }
}
