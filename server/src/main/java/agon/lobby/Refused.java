package agon.lobby;

import agon.message.ErrorCode;
import agon.message.Message.Problem;

/** Something that a bot asked for and can't have. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;

    public Refused(ErrorCode code, String message) {
        super(message, null, false, false);
        this.code = code;
    }

    public Problem problem() {
        return Problem.of(code, String.valueOf(getMessage()));
    }
}
