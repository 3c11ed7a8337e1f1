package agon.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import agon.game.Games;
import agon.grid.Grid;
import agon.grid.Squares;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class QueenMovesTest {
    @Property(tries = 300, seed = "8")
    void aSetOfQueensReachesWhatTheyDoOneByOne(@ForAll @IntRange(min = 1, max = 26) int width, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int height = random.nextInt(1, Math.min(26, 128 / width) + 1);
        Grid grid = ((Isolation) Games.bundled().get("isolation:size=" + width + "x" + height)).grid();
        QueenMoves slides = new QueenMoves(grid);
        Squares free = grid.where(square -> random.nextInt(12) > 0);
        Squares queens = grid.where(square -> random.nextInt(grid.squares()) < 2);
        long low = 0;
        long high = 0;
        for (int square = 0; square < grid.squares(); square++) {
            low |= queens.contains(square) ? slides.movesLow(square, free.low(), free.high()) : 0;
            high |= queens.contains(square) ? slides.movesHigh(square, free.low(), free.high()) : 0;
        }
        assertThat(slides.spreadLow(queens.low(), queens.high(), free.low(), free.high()))
                .isEqualTo(low);
        assertThat(slides.spreadHigh(queens.low(), queens.high(), free.low(), free.high()))
                .isEqualTo(high);
    }
}
