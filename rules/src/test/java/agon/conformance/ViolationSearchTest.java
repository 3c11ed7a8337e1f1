package agon.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import agon.game.AbstractGame;
import agon.game.Evaluator;
import agon.game.Hashes;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViolationSearchTest {
    /** With 100 moves at each turn, a search by breadth gets no further than the third. */
    private static final List<String> NAMES =
            IntStream.range(0, 100).mapToObj(String::valueOf).toList();

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void aLongRandomMatchIsCutDownToTheMovesThatMatter(int needed) {
        ViolationSearch search = new ViolationSearch(new AnyMove(), "few sevens", state -> {
            if (Collections.frequency(((Sequence) state).moves(), 7) == needed) {
                throw new AssertionError("too many");
            }
        });
        assertThat(search.find().orElseThrow().moves()).isEqualTo(Collections.nCopies(needed, "7"));
    }

    private static final class AnyMove extends AbstractGame {
        AnyMove() {
            super(Spec.parse("any"), 1, new Traits(Scoring.POINTS, false, NAMES.size(), 1, 0, "0"), NAMES);
        }

        @Override
        public State start() {
            return new Sequence(new ArrayList<>());
        }

        @Override
        public State parse(String position) {
            return start();
        }

        @Override
        public Map<String, Object> view(State state) {
            return Map.of();
        }

        @Override
        public Map<String, Supplier<Evaluator>> features() {
            return Map.of();
        }
    }

    private record Sequence(List<Integer> moves) implements State {
        @Override
        public int seat() {
            return 0;
        }

        @Override
        public int moves(int[] out, int from) {
            IntStream.range(0, NAMES.size()).forEach(move -> out[from + move] = move);
            return from + NAMES.size();
        }

        @Override
        public void play(int move) {
            moves.add(move);
        }

        @Override
        public void undo() {
            moves.remove(moves.size() - 1);
        }

        @Override
        public long key() {
            return moves.stream().mapToLong(move -> move).reduce(0, Hashes::combine);
        }

        @Override
        public double score(int seat) {
            return 0;
        }

        @Override
        public State copy() {
            return new Sequence(new ArrayList<>(moves));
        }
    }
}
