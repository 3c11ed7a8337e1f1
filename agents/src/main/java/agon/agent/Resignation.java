package agon.agent;

/** Thrown by an agent that gives up its match, such as a planner that finds no plan. The message says why. */
public final class Resignation extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** {@code why} reads on from the agent's name: "found no plan in 1000 nodes". */
    public Resignation(String why) {
        super(why, null, false, false);
    }
}
