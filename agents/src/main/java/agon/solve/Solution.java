package agon.solve;

/**
 * A proved result.
 *
 * @param outcome for the seat to move
 * @param move keeps the outcome; in a lost position, it is the one that took most work to refute
 */
public record Solution(Outcome outcome, int move) {}
