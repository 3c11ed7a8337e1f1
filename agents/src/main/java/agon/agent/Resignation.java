package agon.agent;

/** Thrown by an agent that gives up its match, such as a planner that finds no plan. The message says why. */
public final class Resignation extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** {@code why} completes a sentence that starts with the agent's name, as in "found no plan in 1000 nodes". */
    public Resignation(String why) {
        super(why, null, false, false);
    }
}
