package agon.agent;

/**
 * A {@link agon.game.Game} whose final scores are on the scale of its heuristics, as the leaves of a textbook tree
 * are. Searches take them as they stand, rather than as wins and losses.
 */
public interface Payoffs {
    /**
     * What holds at every end of a match, for a search to prune by.
     *
     * @param least no seat scores less
     * @param most no seat scores more
     * @param sum the seats together score no more
     */
    record Bounds(double least, double most, double sum) {}

    Bounds bounds();

    /** The most plies that a match can have. */
    int height();

    /** Whether a seat is MIN, whose values the books write as MAX sees them. */
    boolean minimises(int seat);
}
