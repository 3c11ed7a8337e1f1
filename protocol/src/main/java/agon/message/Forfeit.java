package agon.message;

/**
 * One seat's fault, as bots are told of it.
 *
 * @param ply how many moves had been played
 */
public record Forfeit(int seat, String reason, int ply, String detail) {}
