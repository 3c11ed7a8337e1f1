package agon.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.isolation.SlowIsolation.Square;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SquareCounterTest {
    private static final int NEVER = 99;

    private SlowIsolation slow;

    @Property(tries = 40, seed = "5")
    void everyCountIsWhatItsDescriptionSays(
            @ForAll @IntRange(min = 3, max = 8) int width,
            @ForAll @IntRange(min = 3, max = 8) int height,
            @ForAll long seed) {
        Game game = Games.bundled().get("isolation:size=" + width + "x" + height);
        SquareCounter counter = new SquareCounter((Isolation) game);
        SplittableRandom random = new SplittableRandom(seed);
        slow = new SlowIsolation(game);
        State state = game.start();
        for (int ply = 0; state.seat() != State.OVER; ply++) {
            if (ply >= 2) {
                assertThat(counter.take(state)).containsExactly(counts(state.seat()));
            }
            int move = Moves.random(state, new int[64], random);
            state.play(move);
            slow.play(game.name(move));
        }
    }

    private int[] counts(int mover) {
        List<Square> ownMoves = slow.destinations(mover);
        List<Square> oppMoves = slow.destinations(1 - mover);
        List<Square> oppSteps = beside(slow.piece(1 - mover));
        Map<Square, Integer> ownWalk = walk(ownMoves);
        Map<Square, Integer> oppWalk = walk(oppSteps);
        List<Square> own = sooner(ownWalk, oppWalk);
        List<Square> opp = sooner(oppWalk, ownWalk);
        List<Square> ownOrTied = ownWalk.keySet().stream()
                .filter(square -> !opp.contains(square))
                .toList();
        return new int[] {
            beside(slow.piece(mover)).size(),
            oppSteps.size(),
            ownMoves.size(),
            oppMoves.size(),
            shared(ownMoves, oppMoves),
            ownOrTied.size() - own.size(),
            shared(opp, around(ownOrTied)),
            shared(ownOrTied, around(opp)),
            shared(oppMoves, ownOrTied),
            own.size(),
            open(own, 3),
            open(own, 4),
            opp.size(),
            open(opp, 3),
            open(opp, 4)
        };
    }

    private Map<Square, Integer> walk(List<Square> first) {
        Map<Square, Integer> steps = new HashMap<>();
        List<Square> reached = first;
        for (int step = 1; !steps.keySet().containsAll(reached); step++) {
            for (Square square : reached) {
                steps.putIfAbsent(square, step);
            }
            reached = around(reached);
        }
        return steps;
    }

    private List<Square> around(List<Square> squares) {
        return squares.stream()
                .flatMap(square -> Stream.concat(Stream.of(square), beside(square).stream()))
                .distinct()
                .toList();
    }

    private List<Square> beside(Square from) {
        return slow.destinations(from).stream()
                .filter(to -> to.equals(from.towards(to, 1)))
                .toList();
    }

    private int open(List<Square> squares, int neighbours) {
        return (int) squares.stream()
                .filter(square -> beside(square).size() >= neighbours)
                .count();
    }

    private static List<Square> sooner(Map<Square, Integer> steps, Map<Square, Integer> rivals) {
        return steps.keySet().stream()
                .filter(square -> steps.get(square) < rivals.getOrDefault(square, NEVER))
                .toList();
    }

    private static int shared(List<Square> some, Collection<Square> others) {
        return (int) some.stream().filter(others::contains).count();
    }
}
