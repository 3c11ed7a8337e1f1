package agon.game;

import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Checked and convenient ways to move, for everything but a search's inner loop. */
public final class Moves {
    private Moves() {}

    public static int[] legal(Game game, State state) {
        int[] moves = new int[game.traits().moveCodes()];
        return Arrays.copyOf(moves, state.moves(moves, 0));
    }

    public static List<String> names(Game game, int[] moves) {
        return Arrays.stream(moves).mapToObj(game::name).toList();
    }

    /** Keeps the first of the moves that lead to positions of one kind, such as one {@link Game#canonicalKey}. */
    public static int[] distinct(State state, int[] moves, ToLongFunction<State> kindOf) {
        Set<Long> kinds = new HashSet<>();
        int[] kept = new int[moves.length];
        for (int move : moves) {
            state.play(move);
            if (kinds.add(kindOf.applyAsLong(state))) {
                kept[kinds.size() - 1] = move;
            }
            state.undo();
        }
        return Arrays.copyOf(kept, kinds.size());
    }

    /** Swaps a move to the front of a list, if it is among the first {@code count}. */
    public static void putFirst(int move, int[] moves, int count) {
        for (int i = 1; i < count; i++) {
            if (moves[i] == move) {
                moves[i] = moves[0];
                moves[0] = move;
                return;
            }
        }
    }

    /** The state after playing named moves from a position, or from the start if there is none. */
    public static State reach(Game game, @Nullable String position, List<String> moves) {
        State state = position == null ? game.start() : game.parse(position);
        for (int ply = 0; ply < moves.size(); ply++) {
            String name = moves.get(ply);
            state.play(BadInput.at("move " + (ply + 1), () -> parseLegal(game, state, name)));
        }
        return state;
    }

    /** The numbers of a legal sequence of moves. It is played through if {@link ExternalRules} have yet to list one. */
    public static List<Integer> numbers(Game game, @Nullable String position, List<String> moves) {
        List<Integer> numbers = new ArrayList<>(moves.size());
        for (String name : moves) {
            if (game.move(name) == State.NO_MOVE) {
                reach(game, position, moves);
            }
            numbers.add(game.move(name));
        }
        return List.copyOf(numbers);
    }

    /** The legal move with this name, or a {@link BadInput} that lists the legal ones. */
    public static int parseLegal(Game game, State state, String name) {
        // In this order, because external rules know a name only once they have listed it.
        int[] legal = legal(game, state);
        int wanted = game.move(name.strip());
        for (int move : legal) {
            if (move == wanted) {
                return move;
            }
        }
        String why = legal.length == 0 ? "the match is over" : "choose from " + String.join(" ", names(game, legal));
        throw new BadInput(BadInput.quote(name) + " is not legal: " + why);
    }

    /**
     * Draws a legal move: by its probability if chance moves next, else evenly.
     *
     * @param scratch has room for {@link Traits#moveCodes} moves
     */
    public static int random(State state, int[] scratch, RandomGenerator random) {
        if (state.seat() != State.CHANCE) {
            return state.randomMove(scratch, random);
        }
        int count = state.moves(scratch, 0);
        double left = random.nextDouble();
        for (int i = 0; i < count - 1; i++) {
            left -= state.probability(scratch[i]);
            if (left < 0) {
                return scratch[i];
            }
        }
        return scratch[count - 1];
    }
}
