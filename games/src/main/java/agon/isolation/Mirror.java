package agon.isolation;

import agon.game.State;
import agon.grid.Bits;
import agon.grid.Grid;

/**
 * The mirroring strategy: answer every move with its reflection through the middle of the board. While the board stays
 * symmetric there is always an answer, so the opponent runs out of moves first.
 */
public final class Mirror {
    private final int squares;
    private final boolean isKnight;

    public Mirror(Isolation game) {
        squares = game.grid().squares();
        isKnight = game.piece() == Piece.KNIGHT;
    }

    /** The reflection of the opponent's square, or the middle if it has none yet; {@link State#NO_MOVE} if illegal. */
    public int reply(State state) {
        IsolationState now = (IsolationState) state;
        int rival = now.place(1 - now.seat());
        int square = rival == Grid.NONE ? squares / 2 : squares - 1 - rival;
        return now.canReach(now.seat(), square) ? square : State.NO_MOVE;
    }

    /** The {@link #reply}, if the opponent could never break the symmetry after it. */
    int winningReply(IsolationState state) {
        // A free middle square has no partner. With none at all, a queen can cross the middle and block the answer.
        boolean unbreakable =
                squares % 2 == 1 ? !Bits.contains(state.freeLow(), state.freeHigh(), squares / 2) : isKnight;
        int square = unbreakable && state.place(1 - state.seat()) != Grid.NONE ? reply(state) : State.NO_MOVE;
        if (square == State.NO_MOVE) {
            return State.NO_MOVE;
        }
        boolean restores = isSymmetric(state.freeLow() ^ Bits.low(square), state.freeHigh() ^ Bits.high(square));
        return restores ? square : State.NO_MOVE;
    }

    private boolean isSymmetric(long low, long high) {
        for (int square = 0; square < squares / 2; square++) {
            if (Bits.contains(low, high, square) != Bits.contains(low, high, squares - 1 - square)) {
                return false;
            }
        }
        return true;
    }
}
