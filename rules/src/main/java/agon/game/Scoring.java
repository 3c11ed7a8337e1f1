package agon.game;

/** What a game's scores mean, which decides how its players are ranked. */
public enum Scoring {
    /** The seats share out 1, by rank. Players get Elo ratings. */
    SHARES,
    /** Each seat earns points, which may be negative. Players are ranked by their mean score. */
    POINTS,
    /** The only seat scores 1 for solving a puzzle, else 0. Players are ranked by puzzles solved, then by their cost. */
    SOLVED
}
