package agon.hosting;

/**
 * An entrant that a tournament needs, and that is not connected.
 *
 * @param until when it will be listed as absent, in milliseconds since 1970
 */
public record AwaitedBot(String name, long until) {}
