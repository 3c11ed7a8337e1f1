package agon.game;

/** What a game's scores mean, which decides how its players are ranked. */
public enum Scoring {
    /** The seats share out 1, by rank. Players get Elo ratings. */
    SHARES,
    /** Seat 0 earns points, and an adversary gets their negative. Players are ranked by mean points in each role. */
    POINTS,
    /** The only seat scores 1 for solving a puzzle, else 0. Players are ranked by puzzles solved, then by moves. */
    SOLVED
}
