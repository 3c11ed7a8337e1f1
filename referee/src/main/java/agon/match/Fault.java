package agon.match;

/**
 * One seat's forfeit.
 *
 * @param ply how many moves had been played, the opening included
 * @param detail one sentence for the player's author, which may be shown to anyone
 * @param stderr the tail of what a program wrote there, or empty; for the organiser's eyes only
 */
public record Fault(int seat, Reason reason, int ply, String detail, String stderr) {}
