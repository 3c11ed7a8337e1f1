package agon.game;

/**
 * What holds at every end of a match.
 *
 * @param least no seat's utility is lower
 * @param most no seat's utility is higher
 * @param sum the utilities of all the seats add up to no more
 */
public record UtilityBounds(double least, double most, double sum) {}
