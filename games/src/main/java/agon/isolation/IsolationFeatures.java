package agon.isolation;

import agon.game.Evaluator;
import agon.game.State;
import agon.grid.Bits;
import agon.grid.Grid;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** What a formula can ask about a position of Isolation. */
final class IsolationFeatures {
    /** Enough positions to walk the largest board once, with some backtracking. */
    private static final int PATH_STEPS = 200;

    private final Isolation game;
    private final Grid grid;
    private final Map<String, Supplier<Evaluator>> features = new LinkedHashMap<>();

    IsolationFeatures(Isolation game) {
        this.game = game;
        grid = game.grid();
    }

    Map<String, Supplier<Evaluator>> all() {
        // Each opponent's feature has a lambda of its own, so that the compiler sees one target at each call.
        addPair(
                "moves",
                (state, seat) -> of(state).mobility(seat),
                (state, seat) -> of(state).mobility(1 - seat));
        addPair("moves2", (state, seat) -> twoSteps(of(state), seat), (state, seat) -> twoSteps(of(state), 1 - seat));
        features.put("own_territory", this::territory);
        features.put("opp_territory", () -> ofOpponents(territory()));
        features.put("territory_lead", this::territoryLead);
        features.put("room_lead", () -> new Room(game));
        features.put("own_path", this::path);
        features.put("opp_path", () -> ofOpponents(path()));
        features.put("partitioned", this::partitioned);
        add("turn", (state, seat) -> state.seat() == seat ? 1 : 0);
        add("blanks", (state, seat) -> of(state).blanks());
        add("width", (state, seat) -> grid.width());
        add("height", (state, seat) -> grid.height());
        addCoordinate("row", grid::row);
        addCoordinate("col", grid::column);
        add("distance", (state, seat) -> distance(of(state), seat));
        if (game.traits().chance()) {
            features.replaceAll((name, feature) -> () -> asIfLanded(feature.get()));
        }
        add("ply", (state, seat) -> ply(of(state)));
        return features;
    }

    /** While chance decides, a piece counts as being on its target. Otherwise all moves would have the same value. */
    private Evaluator asIfLanded(Evaluator feature) {
        return (state, seat) -> {
            if (state.seat() != State.CHANCE) {
                return feature.value(state, seat);
            }
            state.play(game.slip().move(of(state).target()));
            double value = feature.value(state, seat);
            state.undo();
            return value;
        };
    }

    private void add(String name, Evaluator feature) {
        features.put(name, () -> feature);
    }

    private void addPair(String name, Evaluator own, Evaluator onlyOpponent) {
        add("own_" + name, own);
        add("opp_" + name, game.seats() == 2 ? onlyOpponent : ofOpponents(own));
    }

    private static Evaluator ofOpponents(Evaluator own) {
        return (state, seat) -> meanOfOpponents(own, of(state), seat);
    }

    private Evaluator territory() {
        Territory territory = new Territory(game.movement(), Territory.Travel.SLIDE);
        return (state, seat) -> territory.share(of(state), seat).count();
    }

    private Evaluator territoryLead() {
        Territory territory = new Territory(game.movement(), Territory.Travel.SLIDE);
        return (state, seat) -> territory.share(of(state), seat).lead();
    }

    private Evaluator partitioned() {
        Region region = new Region(game.movement());
        return (state, seat) -> region.isAlone(of(state), seat) ? 1 : 0;
    }

    private Evaluator path() {
        LongestPath path = new LongestPath(game);
        return (state, seat) -> {
            IsolationState now = of(state);
            path.allow(PATH_STEPS);
            int square = now.place(seat);
            return square == Grid.NONE
                    ? now.mobility(seat)
                    : path.length(square, now.freeLow(), now.freeHigh(), now.blanks());
        };
    }

    private void addCoordinate(String name, IntUnaryOperator coordinate) {
        add("own_" + name, (state, seat) -> coordinate.applyAsInt(square(of(state), seat)));
        add("opp_" + name, (state, seat) -> coordinate.applyAsInt(square(of(state), nextOpponent(of(state), seat))));
    }

    private static double meanOfOpponents(Evaluator feature, IsolationState state, int seat) {
        double sum = 0;
        int count = 0;
        for (int other = state.after(seat); other != seat; other = state.after(other)) {
            if (!state.isOut(other)) {
                sum += feature.value(state, other);
                count++;
            }
        }
        return count == 0 ? 0 : sum / count;
    }

    private static int nextOpponent(IsolationState state, int seat) {
        int other = state.after(seat);
        while (state.isOut(other) && state.after(other) != seat) {
            other = state.after(other);
        }
        return other;
    }

    /** A piece that is not on the board counts as standing in the middle. */
    private int square(IsolationState state, int seat) {
        int square = state.place(seat);
        return square != Grid.NONE ? square : grid.step(0, grid.width() / 2, grid.height() / 2);
    }

    private double distance(IsolationState state, int seat) {
        int own = square(state, seat);
        int other = square(state, nextOpponent(state, seat));
        return Math.abs(grid.row(own) - grid.row(other)) + Math.abs(grid.column(own) - grid.column(other));
    }

    /** Counted from the board, so that a position has one value however it was reached. */
    private int ply(IsolationState state) {
        int landings = game.open().count() - state.blanks();
        int aims = game.traits().chance() ? Math.max(0, landings - game.seats()) : 0;
        return landings + aims + (state.seat() == State.CHANCE ? 1 : 0);
    }

    /** How many squares the seat can reach in one move or two. */
    private int twoSteps(IsolationState state, int seat) {
        Movement movement = game.movement();
        long low = state.movesLow(seat);
        long high = state.movesHigh(seat);
        return Bits.count(
                low | movement.spreadLow(low, high, state.freeLow(), state.freeHigh()),
                high | movement.spreadHigh(low, high, state.freeLow(), state.freeHigh()));
    }

    private static IsolationState of(State state) {
        return (IsolationState) state;
    }
}
