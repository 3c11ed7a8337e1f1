package agon.planning;

/**
 * What a planner must stay within, besides its nodes and time.
 *
 * @param depth the most moves in a plan
 * @param megabytes for the positions that it remembers
 */
record PlanLimits(int depth, int megabytes) {}
