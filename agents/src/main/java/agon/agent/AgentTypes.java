package agon.agent;

import java.util.List;

/** Registers at once, with {@link java.util.ServiceLoader}, several types of agent that differ only in their data. */
public interface AgentTypes {
    List<AgentType> all();
}
