package agon.match;

/** What a {@link Match} is told. */
public sealed interface Event {
    /** The players are seated. */
    record Began() implements Event {}

    /** The seat on turn has answered, perhaps late or illegally. */
    record Moved(Ply ply) implements Event {}

    /** A bot has written something for its log, to stderr or else as {@code info.text}. It changes nothing in play. */
    record Logged(int seat, String text, boolean isStderr) implements Event {}

    /** A seat can't or won't go on. The fields are those of a {@link Fault}. */
    record Failed(int seat, Reason reason, String detail, String stderr) implements Event {}

    /** The match can't go on, through no player's fault. */
    record Aborted(Throwable cause) implements Event {}
}
