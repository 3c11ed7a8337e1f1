package agon.conformance;

import agon.conformance.Conformance.Violation;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.Moves;
import agon.game.RulesFailure;
import agon.game.State;
import agon.spec.BadInput;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a position that fails one test, and then for a shorter way to one. Every attempt gets a state of its own,
 * because a game that fails a test may leave its state spoilt.
 */
final class ViolationSearch {
    private static final int MATCHES = 10;
    private static final int MOST_PLIES = 300;

    /** External rules have had no compiler's checks, so at least this many positions are tried in each way. */
    private static final int EXTERNAL_POSITIONS = 3000;

    private static final int MOST_POSITIONS_TO_SHORTEN = 200_000;

    /** Only a match that has no end fails this late, and no shorter one would show that. */
    private static final int LONGEST_TO_SHORTEN = 5000;

    /** Leaving out a whole round of moves keeps the later moves with their seats. */
    private static final int LONGEST_CUT = 4;

    /** A stage stops after this long, since external rules may be slow. */
    private static final Duration STAGE_TIME = Duration.ofSeconds(5);

    /** Leaving out moves usually ends much sooner by itself, unless each attempt hangs. */
    private static final Duration TIME_TO_LEAVE_OUT = Duration.ofSeconds(15);

    private final Game game;
    private final String requirement;
    private final Consumer<State> test;
    private long deadline;

    ViolationSearch(Game game, String requirement, Consumer<State> test) {
        this.game = game;
        this.requirement = requirement;
        this.test = test;
    }

    Optional<Violation> find() {
        if (game instanceof ExternalRules) {
            return breadthFirst(null, Integer.MAX_VALUE, EXTERNAL_POSITIONS)
                    .or(() -> atRandom(EXTERNAL_POSITIONS, Integer.MAX_VALUE).map(this::shorten));
        }
        return atRandom(0, MOST_PLIES).map(this::shorten);
    }

    /** It is the shortest of all unless the game is too large to search that far. */
    Violation shorten(Violation found) {
        int length = found.moves().size();
        return length > LONGEST_TO_SHORTEN
                ? found
                : breadthFirst(found.position(), length, MOST_POSITIONS_TO_SHORTEN)
                        .orElseGet(() -> withMovesLeftOut(found));
    }

    private Optional<Violation> atRandom(int leastPositions, int mostPlies) {
        beginStage(STAGE_TIME);
        SplittableRandom random = new SplittableRandom(1);
        int[] scratch = new int[game.traits().moveCodes()];
        String position = null;
        List<String> moves = new ArrayList<>();
        try {
            int positions = 0;
            for (int match = 0; (match < MATCHES || positions < leastPositions) && hasTime(); match++) {
                moves.clear();
                position = game.drawPosition(random).orElse(null);
                State state = Moves.reach(game, position, List.of());
                test.accept(state);
                while (state.seat() != State.OVER && moves.size() < mostPlies && hasTime()) {
                    int move = Moves.random(state, scratch, random);
                    moves.add(game.name(move));
                    state.play(move);
                    test.accept(state);
                }
                positions += moves.size() + 1;
            }
            return Optional.empty();
        } catch (AssertionError | RuntimeException failure) {
            return Optional.of(violation(failure, position, moves));
        }
    }

    /** Tries the sequences of fewer than so many moves, shortest first, and goes on from each position only once. */
    private Optional<Violation> breadthFirst(@Nullable String position, int length, int mostPositions) {
        beginStage(STAGE_TIME);
        Queue<List<Integer>> sequences = new ArrayDeque<>(List.of(List.of()));
        Set<Long> seen = new HashSet<>();
        for (int room = mostPositions; !sequences.isEmpty() && hasTime(); ) {
            List<Integer> moves = sequences.remove();
            if (moves.size() >= length) {
                break;
            }
            try {
                State state = Moves.reach(game, position, List.of());
                moves.forEach(state::play);
                test.accept(state);
                int[] legal = room > 0 && seen.add(state.key()) ? Moves.legal(game, state) : new int[0];
                room -= legal.length;
                for (int move : legal) {
                    sequences.add(Stream.concat(moves.stream(), Stream.of(move)).toList());
                }
            } catch (AssertionError | RuntimeException failure) {
                return Optional.of(violation(
                        failure, position, moves.stream().map(game::name).toList()));
            }
        }
        return Optional.empty();
    }

    /** Leaves out runs of moves for as long as what remains is legal and still fails. */
    private Violation withMovesLeftOut(Violation found) {
        beginStage(TIME_TO_LEAVE_OUT);
        Violation best = found;
        for (int before = Integer.MAX_VALUE; best.moves().size() < before; ) {
            before = best.moves().size();
            for (int cut = LONGEST_CUT; cut > 0; cut--) {
                for (int from = best.moves().size() - cut; from >= 0 && hasTime(); from--) {
                    if (from + cut <= best.moves().size()) {
                        List<String> fewer = new ArrayList<>(best.moves());
                        fewer.subList(from, from + cut).clear();
                        best = attempt(found.position(), fewer).orElse(best);
                    }
                }
            }
        }
        return best;
    }

    private Optional<Violation> attempt(@Nullable String position, List<String> moves) {
        try {
            test.accept(Moves.reach(game, position, moves));
            return Optional.empty();
        } catch (BadInput illegal) {
            return Optional.empty();
        } catch (AssertionError | RuntimeException failure) {
            return Optional.of(violation(failure, position, moves));
        }
    }

    private Violation violation(Throwable failure, @Nullable String position, List<String> moves) {
        if (failure instanceof RulesFailure external) {
            return Violation.of(external);
        }
        String problem =
                failure instanceof AssertionError ? String.valueOf(failure.getMessage()) : "the game threw " + failure;
        return new Violation(requirement, problem, position, List.copyOf(moves));
    }

    private void beginStage(Duration time) {
        deadline = System.nanoTime() + time.toNanos();
    }

    private boolean hasTime() {
        return !(game instanceof ExternalRules) || System.nanoTime() - deadline < 0;
    }
}
