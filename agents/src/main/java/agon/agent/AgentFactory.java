package agon.agent;

import agon.spec.Settings;
import agon.spec.Spec;
import java.util.function.Supplier;

/**
 * Makes agents of one spec for one game, on any thread.
 *
 * @param spec in full, with its defaults
 * @param needsTime whether an agent thinks until it is told to stop, and so needs a time even if none is set
 * @param threads how many cores one agent keeps busy
 */
public record AgentFactory(Spec spec, boolean needsTime, int threads, Supplier<Agent> supplier) {

    /** For a one-thread agent that deepens until its {@link Limits} or its time stop it. */
    public static AgentFactory deepening(Settings settings, Supplier<Agent> supplier) {
        return new AgentFactory(settings.spec(), Limits.of(settings).isOpen(), 1, supplier);
    }

    /** For a one-thread agent that always finishes by itself. */
    public static AgentFactory finite(Settings settings, Supplier<Agent> supplier) {
        return new AgentFactory(settings.spec(), false, 1, supplier);
    }

    public Agent create() {
        return supplier.get();
    }
}
