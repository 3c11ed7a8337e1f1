package agon.agent;

/**
 * Marks a {@link agon.game.Game} whose final scores are on the scale of its heuristics, as the leaves of a textbook
 * tree are. Searches take them as they stand, rather than as wins and losses.
 */
public interface Payoffs {}
