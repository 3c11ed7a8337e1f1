package example;

import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.BadInput;
import agon.spec.Spec;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The rules of one-heap Nim. Move 0 takes one stone, move 1 two, and move 2 three. */
record Nim(Spec spec, int stones) implements Game {
    static final int MOST_STONES = 26;
    static final List<String> MOVES = List.of("1", "2", "3");

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Traits traits() {
        return new Traits(Scoring.SHARES, false, MOVES.size(), 1 + stones / 4, 2, "0");
    }

    @Override
    public State start() {
        return new NimState(stones, 0);
    }

    /** A position is an {@code o} for each stone, with {@code :1} after them if seat 1 is to move. */
    @Override
    public State parse(String position) {
        if (!position.matches("o{1," + stones + "}(:[01])?")) {
            throw new BadInput(BadInput.quote(position) + " should be an o for each stone, such as ooo or ooo:1");
        }
        return new NimState(position.lastIndexOf('o') + 1, position.endsWith("1") ? 1 : 0);
    }

    @Override
    public String name(int move) {
        return MOVES.get(move);
    }

    @Override
    public int move(String name) {
        return MOVES.contains(name) ? MOVES.indexOf(name) : State.NO_MOVE;
    }

    @Override
    public Map<String, Object> view(State state) {
        int left = ((NimState) state).stones();
        return Map.of("board", List.of("o".repeat(left) + ".".repeat(stones - left)));
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return Map.of("stones", () -> (state, seat) -> ((NimState) state).stones());
    }
}
