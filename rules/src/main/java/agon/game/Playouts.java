package agon.game;

/** A state that plays random matches by itself, faster than a search could through {@link State}. */
public interface Playouts {
    /**
     * Plays at random from here to the end, once or more, and leaves the state as it is.
     *
     * @param leastPlies playouts are repeated until they have made this many moves, since a call has a cost of its own
     * @param mostPlies a playout of this length is scored as it stands
     * @param scores gets each seat's mean score
     * @return how many moves were made in all
     */
    int playOut(long seed, int leastPlies, int mostPlies, double[] scores);
}
