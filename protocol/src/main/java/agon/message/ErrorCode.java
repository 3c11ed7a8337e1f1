package agon.message;

import java.util.Locale;

/** Why a server refuses something. */
public enum ErrorCode {
    BAD_MESSAGE,
    TOO_LARGE,
    UNAUTHORIZED,
    UNSUPPORTED_PROTOCOL,
    NAME_TAKEN,
    UNKNOWN_GAME,
    UNKNOWN_OPPONENT,
    RATE_LIMITED,
    ILLEGAL_MOVE,
    STALE_TURN,
    /** A newer connection has this bot's token. A client that reconnected now would only fight it. */
    REPLACED,
    /** The server cut a match short. It takes the place of {@code end}, and counts against nobody. */
    MATCH_ABANDONED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
