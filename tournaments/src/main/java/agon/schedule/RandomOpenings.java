package agon.schedule;

import agon.definition.Opening;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** Draws openings without replacement, up to symmetry, and makes them a ply longer whenever they run out. */
final class RandomOpenings {
    /** A length has run out after this many fruitless draws in a row, and this many more for each opening found. */
    private static final int PATIENCE = 2000;

    private static final int PATIENCE_PER_OPENING = 20;

    private final Game game;
    private final SplittableRandom random;
    private final int[] scratch;
    private final Set<Long> seen = new HashSet<>();
    private int plies;

    RandomOpenings(Game game, int plies, long seed) {
        this.game = game;
        this.plies = plies;
        random = new SplittableRandom(seed);
        scratch = new int[game.traits().moveCodes()];
    }

    /** Returns a new opening, or nothing once the game has no more. */
    Optional<Opening> next() {
        Optional<Opening> opening = draw();
        if (opening.isEmpty() && !seen.isEmpty()) {
            plies++;
            seen.clear();
            return draw();
        }
        return opening;
    }

    private Optional<Opening> draw() {
        int[] moves = new int[plies];
        for (long tries = PATIENCE + (long) PATIENCE_PER_OPENING * seen.size(); tries > 0; tries--) {
            State state = game.start();
            for (int ply = 0; ply < plies && state.seat() != State.OVER; ply++) {
                moves[ply] = Moves.random(state, scratch, random);
                state.play(moves[ply]);
            }
            if (state.seat() != State.OVER && seen.add(game.canonicalKey(state))) {
                return Optional.of(new Opening(null, Moves.names(game, moves)));
            }
        }
        return Optional.empty();
    }
}
