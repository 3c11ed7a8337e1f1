package agon.tictactoe;

import agon.game.State;
import agon.game.Tactics;

/** Adds forced play to the {@code usual} tactics of tic-tac-toe. */
record GomokuTactics(Tactics usual, Threats threats) implements Tactics {
    @Override
    public boolean isLegal(State state, int move) {
        return usual.isLegal(state, move);
    }

    @Override
    public int orderingScore(State state, int move) {
        return usual.orderingScore(state, move);
    }

    @Override
    public int candidates(State state, int[] out, int from) {
        ShapeBoard board = ((TicTacToeState) state).shapes();
        if (!Threats.isThreatened(board, state.seat())) {
            return state.moves(out, from);
        }
        int end = Threats.defences(board, state.seat(), out, from);
        for (int i = from; i < end; i++) {
            out[i] = board.square(out[i]);
        }
        return end;
    }

    @Override
    public int exactResult(State state) {
        return threats.winByFours(((TicTacToeState) state).shapes(), state.seat());
    }

    @Override
    public int nodesVisited() {
        return threats.nodesVisited();
    }
}
