package agon.match;

/**
 * What one bot wrote for one move, to stderr or as {@code info.text}. It is for the organiser's eyes only.
 *
 * @param ply how many moves had been played, the opening included
 */
public record LogEntry(int ply, int seat, String text) {}
