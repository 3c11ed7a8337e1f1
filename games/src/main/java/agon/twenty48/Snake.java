package agon.twenty48;

import agon.game.Evaluator;
import agon.game.State;

/** Adds up the faces along a path that winds through the rows, each cell counting half as much as the one before. */
final class Snake implements Evaluator {
    private static final int[] PATH_FROM_ITS_END = {12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0};

    @Override
    public double value(State state, int seat) {
        Twenty48State tiles = (Twenty48State) state;
        long sum = 0;
        for (int step = 0; step < PATH_FROM_ITS_END.length; step++) {
            sum += (long) tiles.face(PATH_FROM_ITS_END[step]) << step;
        }
        return (double) sum / (1 << (Boards.CELLS - 1));
    }
}
