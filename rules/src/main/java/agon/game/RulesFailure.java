package agon.game;

import java.util.List;

/** A game's rules have crashed, hung or given an answer that can't be right. It is never a player's fault. */
public final class RulesFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final int MOST_MOVES_SHOWN = 100;

    private final String problem;
    private final transient List<String> moves;

    /**
     * @param problem may hold paths and source code, so it is only for the game's author
     * @param moves from the start to the position that failed
     */
    public RulesFailure(String game, String problem, List<String> moves) {
        super(
                "the rules of " + game + " failed " + (moves.isEmpty() ? "at the start" : "after " + abridged(moves))
                        + ": " + problem,
                null,
                false,
                false);
        this.problem = problem;
        this.moves = List.copyOf(moves);
    }

    public String problem() {
        return problem;
    }

    public List<String> moves() {
        return moves;
    }

    /** Moves as {@code --moves} takes them, with the end left out if they would fill the screen. */
    public static String abridged(List<String> moves) {
        return moves.size() > MOST_MOVES_SHOWN
                ? String.join(",", moves.subList(0, MOST_MOVES_SHOWN)) + ",... (" + moves.size() + " moves)"
                : String.join(",", moves);
    }
}
