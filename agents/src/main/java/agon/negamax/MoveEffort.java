package agon.negamax;

/** How hard to look at a move at first. The later it comes in the order, the less it is expected to matter. */
enum MoveEffort {
    /** To the full depth, with the full window. */
    FULL,
    /** With a null window, which only asks whether the move is better than the best so far. */
    SCOUT,
    /** With a null window, and less deep. */
    REDUCED
}
