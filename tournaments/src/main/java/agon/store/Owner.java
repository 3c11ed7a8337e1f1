package agon.store;

/** What started a tournament, and so what carries on with it after an interruption. */
public enum Owner {
    /** The command {@code run}. */
    RUN,
    /** A server, for its organiser. */
    SERVER,
    /** A server, which opened a ladder because a bot sought its game. A command with no ID never chooses one. */
    AUTOMATIC
}
