package agon.champion;

import agon.agent.Meter;
import agon.game.Game;
import agon.game.State;
import agon.search.PositionKeys;
import agon.search.Proof;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Solves a position in a game of any kind, by following every line to its end. It remembers what it has proved for the
 * rest of the match, so it suits a game that has few positions, however many lines lead to them.
 */
final class BackwardInduction {
    /** About 15 MB. */
    private static final int MOST_PROOFS = 1 << 17;

    /** A longer line probably repeats its positions, and has no end. */
    private static final int MOST_PLIES = 1000;

    private final Game game;
    private final Meter meter;
    private final int[] scratch;
    private Map<Long, Proof> proofs = new HashMap<>();

    BackwardInduction(Game game, Meter meter) {
        this.game = game;
        this.meter = meter;
        scratch = new int[game.traits().moveCodes()];
    }

    void forget() {
        proofs = new HashMap<>();
    }

    /** Empty if the position is too large for the meter or the memory. */
    Optional<Proof> solve(State state) {
        if (proofs.size() >= MOST_PROOFS) {
            forget();
        }
        return Optional.ofNullable(solve(state, 0));
    }

    private @Nullable Proof solve(State state, int ply) {
        long key = PositionKeys.of(game, state);
        Proof proof = proofs.get(key);
        if (proof != null || ply == MOST_PLIES || proofs.size() >= MOST_PROOFS) {
            return proof;
        }
        int[] moves = Arrays.copyOf(scratch, state.moves(scratch, 0));
        @Nullable Proof[] after = new Proof[moves.length];
        // A move that wins at once saves searching the others, so every move is first tried for that.
        for (int i = 0; i < moves.length && meter.visit(); i++) {
            state.play(moves[i]);
            after[i] = state.seat() == State.OVER ? Proof.ofEnd(game, state) : null;
            state.undo();
        }
        proof = Proof.of(state, moves, after);
        for (int i = 0; proof == null; i++) {
            if (after[i] == null) {
                if (!meter.visit()) {
                    return null;
                }
                state.play(moves[i]);
                after[i] = solve(state, ply + 1);
                state.undo();
                if (after[i] == null) {
                    return null;
                }
                proof = Proof.of(state, moves, after);
            }
        }
        proofs.put(key, proof);
        return proof;
    }
}
