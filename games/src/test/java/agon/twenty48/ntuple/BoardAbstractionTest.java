package agon.twenty48.ntuple;

import static org.assertj.core.api.Assertions.assertThat;

import agon.twenty48.Boards;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Each hexadecimal digit of a board is a cell's rank, so 8 is a 256 and E a 16384. */
class BoardAbstractionTest {
    @Test
    void wallsLookAlikeWhateverTheirFacesButTheStageTellsThemApart() {
        long early = 0xBA98_0123_0000_0001L;
        long late = 0xEC98_0123_0000_0001L;

        assertThat(shown(early)).isEqualTo(shown(late)).isEqualTo(0xFED8_0123_0000_0001L);
        assertThat(BoardAbstraction.stage(early)).isNotEqualTo(BoardAbstraction.stage(late));
    }

    @Test
    void wallsAreCountedAsIfTwinsHadMerged() {
        assertThat(BoardAbstraction.walls(BoardAbstraction.stage(0xDCBA_0089_0000_0012L)))
                .isEqualTo(6);
        assertThat(BoardAbstraction.walls(BoardAbstraction.stage(0xDCBA_7789_0000_0012L)))
                .isEqualTo(1);
    }

    @Test
    void aBoardWithA32768StandsForAnEarlierOne() {
        assertThat(BoardAbstraction.known(0xFEC3_0000_0000_0012L)).isEqualTo(0xEDC3_0000_0000_0012L);
    }

    @Property(tries = 300, seed = "2")
    void renumberingKeepsTheOrderOfEveryTwoTiles(@ForAll long board) {
        long shown = shown(board);
        IntStream.range(0, Boards.CELLS * Boards.CELLS)
                .forEach(pair -> assertThat(order(shown, pair)).isEqualTo(order(board, pair)));
        assertThat(BoardAbstraction.stage(board)).isBetween(0, BoardAbstraction.STAGES - 1);
    }

    private static int order(long board, int pair) {
        return Integer.compare(Boards.rank(board, pair / Boards.CELLS), Boards.rank(board, pair % Boards.CELLS));
    }

    private static long shown(long board) {
        return BoardAbstraction.renumbered(board, BoardAbstraction.stage(board));
    }
}
