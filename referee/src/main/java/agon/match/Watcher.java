package agon.match;

/** Follows a match as it is played. Calls come in order and one at a time, on any thread, and must not block. */
public interface Watcher {
    Watcher NOBODY = new Watcher() {};

    /** Every move from the start position, opening and chance included. */
    default void moved(Ply ply) {}

    default void forfeited(Fault fault) {}

    /** It comes before the move or forfeit that it belongs to. A watcher that serves the public must ignore it. */
    default void logged(LogEntry entry) {}
}
