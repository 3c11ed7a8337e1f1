package toll;

import agon.game.Evaluator;
import agon.game.Game;
import agon.game.GameType;
import agon.game.Hashes;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A game of points that only fall. Each seat starts with a purse, and on each turn pays 1 or 5. */
public final class TollType implements GameType {
    private static final Option<Integer> SEATS = Option.integer("seats", "how many play", 1, 3).orElse("1");
    private static final Option<Integer> TURNS = Option.integer("turns", "for each seat", 1, 99).orElse("3");
    private static final Option<Integer> PURSE = Option.integer("purse", "points at the start", 0, 999).orElse("0");
    private static final Option<Boolean> UNDO = Option.flag("undo", "whether undo works").orElse("true");
    private static final List<String> MOVES = List.of("cheap", "dear");

    @Override
    public String name() {
        return "toll4";
    }

    @Override
    public String summary() {
        return "Pay as little as you can.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SEATS, TURNS, PURSE, UNDO);
    }

    @Override
    public List<String> variants() {
        return List.of("toll4:seats=2");
    }

    @Override
    public Game create(Settings given) {
        return new Toll(given.spec(), given.get(SEATS), given.get(TURNS), given.get(PURSE), given.get(UNDO));
    }

    private record Toll(Spec spec, int seats, int turns, int purse, boolean undoes) implements Game {
        @Override
        public Traits traits() {
            return new Traits(Scoring.POINTS, false, MOVES.size(), turns, 0, "points");
        }

        @Override
        public State start() {
            return new Payments(this, new ArrayList<>());
        }

        @Override
        public State parse(String position) {
            throw new BadInput("this game has no notation for positions");
        }

        @Override
        public String name(int move) {
            return MOVES.get(move);
        }

        @Override
        public int move(String name) {
            return MOVES.indexOf(name.toLowerCase());
        }

        @Override
        public Map<String, Object> view(State state) {
            List<Long> purses = IntStream.range(0, seats).mapToObj(seat -> (long) state.score(seat)).toList();
            return Map.of("board", List.of(purses));
        }

        @Override
        public Map<String, Supplier<Evaluator>> features() {
            return Map.of("points", () -> (state, seat) -> state.score(seat));
        }

        @Override
        public int milestone(State end) {
            return 3 * turns;
        }
    }

    private record Payments(Toll game, List<Integer> paid) implements State {
        @Override
        public int seat() {
            return paid.size() == game.seats * game.turns ? OVER : paid.size() % game.seats;
        }

        @Override
        public int moves(int[] out, int from) {
            if (seat() == OVER) {
                return from;
            }
            out[from] = 0;
            out[from + 1] = 1;
            return from + 2;
        }

        @Override
        public void play(int move) {
            paid.add(move == 0 ? 1 : 5);
        }

        @Override
        public void undo() {
            if (game.undoes) {
                paid.remove(paid.size() - 1);
            }
        }

        @Override
        public long key() {
            return paid.stream().mapToLong(toll -> toll).reduce(0, Hashes::combine);
        }

        @Override
        public double score(int seat) {
            return game.purse - IntStream.range(0, paid.size()).filter(ply -> ply % game.seats == seat).map(paid::get).sum();
        }

        @Override
        public State copy() {
            return new Payments(game, new ArrayList<>(paid));
        }
    }
}
