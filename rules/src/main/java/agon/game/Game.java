package agon.game;

import agon.spec.Spec;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** A set of rules. It is immutable, and shared by every match and thread. */
public interface Game {
    /** The game's spec in full, with its defaults. */
    Spec spec();

    int seats();

    Traits traits();

    State start();

    /** Reads a position as {@code --position} takes it, or throws {@link agon.spec.BadInput}. */
    State parse(String position);

    /** A move's notation. It is asked for every legal move of every turn, so it should not build a string. */
    String name(int move);

    /** The move with this notation, in any letter case, or {@link State#NO_MOVE}. It may not be legal now. */
    int move(String name);

    /**
     * The position as bots and pages see it, made of maps, lists, strings, numbers and nulls. Under {@code board} are
     * the rows from the top, each a string or a list, which is all that a terminal or page needs to draw a game.
     */
    Map<String, Object> view(State state);

    /** What formulas can name. Each evaluator is made for one thread, so it may keep scratch space. */
    Map<String, Supplier<Evaluator>> features();

    /**
     * What a finished position is worth to a seat that searches. In a game of points it is on the scale of the
     * heuristics, and may be infinite for an end that is better or worse than anything that a heuristic can say.
     */
    default double utility(State over, int seat) {
        return over.score(seat);
    }

    default Conventions conventions() {
        return Conventions.USUAL;
    }

    /** A key that a position shares with its rotations and reflections. */
    default long canonicalKey(State state) {
        return state.key();
    }

    /** Makes the game's hints on move order and exact endgames, for one thread's searches. */
    default Tactics tactics() {
        return Tactics.NONE;
    }

    /** Makes keys for one thread of the solver, which without them remembers nothing. */
    default Optional<ExactKeys> exactKeys() {
        return Optional.empty();
    }

    /**
     * In a game of points, the score of a seat that forfeits here. It must be no better than any legal way of playing
     * on, and a game states it for every position or for none. Where none is stated, the referee looks for the worst
     * way of playing on, and leaderboards put the forfeit last in its round.
     */
    default OptionalDouble forfeitScore(State state, int seat) {
        return OptionalDouble.empty();
    }

    /**
     * Whether this is a game of points in which seat 0 alone earns them, and seat 1 tries to keep them low. The two
     * roles then have a leaderboard each, and the match stops if seat 0 forfeits. Heuristics are asked
     * for seat 0 alone, and the adversary plays for their negative.
     */
    default boolean hasAdversary() {
        return false;
    }

    /** How far a match of points got, or 0. Leaderboards show how often each milestone was reached. */
    default int milestone(State end) {
        return 0;
    }

    /** The milestones that leaderboards list even if no match ended on them. */
    default Milestones milestones() {
        return Milestones.NONE;
    }

    /** A random position to start a round from, in a game such as a puzzle that has no fixed start. */
    default Optional<String> drawPosition(RandomGenerator random) {
        return Optional.empty();
    }

    /** A game of very long matches shortens these, so that a tournament doesn't take hours. */
    default MoveTimes moveTimes() {
        return MoveTimes.USUAL;
    }
}
