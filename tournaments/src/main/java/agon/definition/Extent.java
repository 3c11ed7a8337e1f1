package agon.definition;

/**
 * The size that a tournament had before it was extended.
 *
 * @param matches how many it could have had at most
 */
public record Extent(int entrants, int rounds, long matches) {}
