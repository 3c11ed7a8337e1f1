package agon.submission;

/** How a build ended. The log has what the compiler wrote, and the reason for a failure. */
public record BuildResult(boolean succeeded, String log) {}
