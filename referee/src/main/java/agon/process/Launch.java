package agon.process;

/**
 * How a program is started.
 *
 * @param memoryBytes the limit for a command that starts a sandbox, or 0 for one that is trusted
 */
public record Launch(Command command, long memoryBytes) {
    public static Launch trusted(Command command) {
        return new Launch(command, 0);
    }

    boolean isSandboxed() {
        return memoryBytes > 0;
    }
}
