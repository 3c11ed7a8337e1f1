package agon.game;

import java.time.Duration;

/**
 * The time for a move in a tournament that sets none.
 *
 * @param agent for an agent that thinks until it is told to stop
 * @param program for a program on this machine
 */
public record MoveTimes(Duration agent, Duration program) {
    public static final MoveTimes USUAL = new MoveTimes(Duration.ofMillis(100), Duration.ofMillis(100));
}
