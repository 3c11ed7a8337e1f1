package agon.store;

/** What started a tournament, and so what carries on with it after an interruption. */
public enum Owner {
    /** The command {@code run}. */
    RUN,
    /** A server, for its organiser. */
    SERVER,
    /** A server, unasked: its ladder for a game. A command that is given no ID never takes one of these. */
    AUTOMATIC
}
