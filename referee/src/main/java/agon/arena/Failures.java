package agon.arena;

import java.util.concurrent.CompletionException;

/** A future that depends on a failed one wraps the failure, and callers need what was inside. */
public final class Failures {
    private Failures() {}

    public static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
