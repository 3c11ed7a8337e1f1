package agon.codec;

import agon.message.ErrorCode;
import agon.message.Message.Problem;

/** A line that isn't a message. Its text never repeats the line, which could hold a token. */
public final class BadMessage extends Exception {
    private static final long serialVersionUID = 1;

    /** It has no stack trace, so that a flood of bad lines is cheap. */
    public BadMessage(String why) {
        super(why, null, false, false);
    }

    public Problem problem() {
        return Problem.of(ErrorCode.BAD_MESSAGE, String.valueOf(getMessage()));
    }
}
