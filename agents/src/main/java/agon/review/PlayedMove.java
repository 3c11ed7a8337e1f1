package agon.review;

import agon.game.State;

/**
 * A move that a player chose.
 *
 * @param ply how many moves came before it
 * @param before the position, which a review plays on and leaves as it was
 */
public record PlayedMove(int ply, State before, int move) {
    public int seat() {
        return before.seat();
    }
}
