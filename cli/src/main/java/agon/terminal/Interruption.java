package agon.terminal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C and SIGTERM into a request to stop. While one is open, the JVM waits for the command to wind up, print
 * its result and choose its exit status.
 */
public final class Interruption implements AutoCloseable {
    /** A command that hangs while stopping must not make the process unkillable by ordinary means. */
    private static final int PATIENCE_SECONDS = 30;

    private static final CompletableFuture<Integer> EXIT_STATUS = new CompletableFuture<>();

    private final Thread hook;

    public Interruption(Runnable stop) {
        hook = new Thread(
                () -> {
                    stop.run();
                    Runtime.getRuntime()
                            .halt(EXIT_STATUS
                                    .completeOnTimeout(1, PATIENCE_SECONDS, TimeUnit.SECONDS)
                                    .join());
                },
                "interruption");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Ends the process. After a signal, {@link System#exit} alone would wait for ever, and lose the status. */
    public static void exit(int status) {
        EXIT_STATUS.complete(status);
        System.exit(status);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and waits for the exit status.
        }
    }
}
