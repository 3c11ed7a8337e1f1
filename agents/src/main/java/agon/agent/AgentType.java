package agon.agent;

import agon.game.Game;
import agon.spec.Named;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;

/** A family of agents under one name. Register one with {@link java.util.ServiceLoader} to add an agent. */
public interface AgentType extends Named {
    boolean suits(Game game);

    /** The options, with the defaults that they have in a game that this type suits. */
    List<Option<?>> options(Game game, Catalog catalog);

    /** Does the work that all such agents share, such as compiling a formula, and finds any mistake before play. */
    AgentFactory prepare(Game game, Settings settings, Catalog catalog);
}
