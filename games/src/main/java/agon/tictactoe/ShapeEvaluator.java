package agon.tictactoe;

import agon.game.MovePolicy;
import agon.game.State;

/** Judges a position of five in a row, and its moves, by the stars on the squares near its marks. */
final class ShapeEvaluator implements MovePolicy {
    /** A float's bits, read as a number, grow by about this much whenever it doubles. */
    private static final int DOUBLING = 1 << 23;

    private final ShapeWeights weights;
    private final int squares;
    private final int middle;

    ShapeEvaluator(TicTacToe game, ShapeWeights weights) {
        this.weights = weights;
        squares = game.grid().squares();
        middle = game.grid().height() / 2 * game.grid().width() + game.grid().width() / 2;
    }

    @Override
    public double value(State state, int seat) {
        ShapeBoard board = ((TicTacToeState) state).shapes();
        int mover = state.seat();
        CellList active = board.active();
        int sum = 0;
        for (int i = 0; i < active.size(); i++) {
            sum += weights.value(board.star(mover, active.get(i)), board.star(1 - mover, active.get(i)));
        }
        double logOdds = weights.bias() + sum / ShapeWeights.STEPS;
        return seat == mover ? logOdds : -logOdds;
    }

    @Override
    public boolean isThreatened(State state) {
        return Threats.isThreatened(((TicTacToeState) state).shapes(), state.seat());
    }

    @Override
    public int likelyMoves(State state, int[] moves, int[] surprises, int from) {
        TicTacToeState now = (TicTacToeState) state;
        ShapeBoard board = now.shapes();
        int seat = now.seat();
        boolean isThreatened = Threats.isThreatened(board, seat);
        int end = isThreatened
                ? Threats.defences(board, seat, moves, from)
                : board.active().copyTo(moves, from);
        if (end == from) {
            // The board is empty, or has nothing left to play for.
            end = now.moves(moves, from);
            if (end - from == squares) {
                moves[from] = middle;
                end = from + 1;
            }
            for (int i = from; i < end; i++) {
                moves[i] = board.cell(moves[i]);
            }
        }
        int column = isThreatened ? ShapeWeights.DEFENCE : ShapeWeights.QUIET;
        float total = 0;
        for (int i = from; i < end; i++) {
            int cell = moves[i];
            float odds =
                    weights.get(column, board.star(seat, cell)) * weights.get(column + 1, board.star(1 - seat, cell));
            total += odds;
            surprises[i] = Float.floatToRawIntBits(odds);
            moves[i] = board.square(cell);
        }
        int certain = Float.floatToRawIntBits(total);
        for (int i = from; i < end; i++) {
            surprises[i] = (certain - surprises[i]) / (DOUBLING / BIT);
        }
        return end;
    }
}
