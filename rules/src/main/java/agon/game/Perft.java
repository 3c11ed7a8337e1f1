package agon.game;

/** Counts sequences of moves. Two programs that agree on the counts almost surely have the same rules. */
public final class Perft {
    private Perft() {}

    /** How many sequences of exactly {@code depth} plies start here, chance moves included. */
    public static long count(Game game, State state, int depth) {
        return depth == 0
                ? 1
                : count(state, depth, new int[depth * game.traits().moveCodes()], 0);
    }

    private static long count(State state, int depth, int[] moves, int from) {
        int end = state.moves(moves, from);
        if (depth == 1) {
            return (long) end - from;
        }
        long sequences = 0;
        for (int i = from; i < end; i++) {
            state.play(moves[i]);
            sequences += count(state, depth - 1, moves, end);
            state.undo();
        }
        return sequences;
    }
}
