package agon.game;

import java.util.List;

/** One match under rules written as they are told, with no thought for speed, to check the real ones against. */
public interface SlowRules {
    /** As {@link State#seat}. */
    int seat();

    /** The names of the legal moves, in the real rules' order. */
    List<String> legal();

    /** Asked only when chance moves next. */
    default double probability(String move) {
        return 1;
    }

    void play(String move);

    /** As {@link Game#view} has it. */
    List<?> board();

    double score(int seat);
}
