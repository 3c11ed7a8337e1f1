package agon.store;

/** A {@link agon.match.Ply} as it comes back from the store: with its move named, and its time in microseconds. */
public record StoredPly(String move, int seat, long micros, int depth, double value, long nodes) {}
