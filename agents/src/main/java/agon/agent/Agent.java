package agon.agent;

import agon.game.State;

/** Picks moves in one game. An agent plays one seat of one match at a time, and is reused for later matches. */
public interface Agent {
    /** Starts a match. Nothing from earlier matches may affect this one, so that a seed reproduces it. */
    void reset(long seed);

    /** Picks a legal move for the seat to move. The agent may play on {@code own}, but leaves it as it was. */
    Decision decide(State own, Budget budget);
}
