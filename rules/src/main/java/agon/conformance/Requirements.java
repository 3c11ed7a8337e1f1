package agon.conformance;

import agon.game.Eliminating;
import agon.game.Evaluator;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.puzzle.MoveCosts;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What must hold at every position of one game. Each test throws an {@link AssertionError} that says what doesn't. */
final class Requirements {
    /** The requirement that external rules answer, and answer the same each time. */
    static final String RULES = "rules";

    private static final double TOLERANCE = 1e-9;

    /** How far a test plays on from each position. */
    private static final int LOOKAHEAD = 6;

    /** A search puts the moves of all its plies in one array, so a list seldom starts at index 0. */
    private static final int OFFSET = 3;

    /** All that can be seen of a position. The view is held as text, in case the game reuses its map. */
    private record Snapshot(String view, int seat, long key, List<String> moves, List<Double> scores) {}

    private final Game game;
    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<Long, String> positionsByKey = new HashMap<>();

    Requirements(Game game) {
        this.game = game;
    }

    Map<String, Consumer<State>> byName() {
        Map<String, Consumer<State>> tests = new LinkedHashMap<>();
        if (game instanceof ExternalRules rules) {
            // Their every answer is checked as it arrives, and undoing and copying are Agon's work.
            tests.put(RULES, rules::verify);
            tests.put("notation", this::readsTheNamesOfItsMoves);
            tests.put("key", this::tellsPositionsApartByKey);
            return tests;
        }
        tests.put("moves", this::listsItsMoves);
        tests.put("notation", this::readsTheNamesOfItsMoves);
        tests.put("chance", this::givesChanceProbabilities);
        tests.put("undo", this::undoesMoves);
        tests.put("copy", this::makesIndependentCopies);
        tests.put("key", this::tellsPositionsApartByKey);
        tests.put("scores", this::scoresAsItsScoringSays);
        tests.put("forfeits", this::neverRewardsAForfeit);
        tests.put("view", this::showsABoard);
        tests.put("features", this::hasFiniteFeatures);
        return tests;
    }

    private void listsItsMoves(State state) {
        int seat = state.seat();
        require(seat >= State.OVER && seat < game.seats(), "%d is not a seat", seat);
        int[] legal = Moves.legal(game, state);
        require(
                (legal.length == 0) == (seat == State.OVER),
                "there must be a legal move exactly until the match is over");
        int codes = game.traits().moveCodes();
        require(
                IntStream.of(legal).allMatch(move -> move >= 0 && move < codes),
                "a move is outside 0 to %d",
                codes - 1);
        require(IntStream.of(legal).distinct().count() == legal.length, "a move is listed twice");
        int[] stack = new int[OFFSET + codes];
        int end = state.moves(stack, OFFSET);
        require(
                end >= OFFSET && Arrays.equals(stack, OFFSET, end, legal, 0, legal.length),
                "moves(out, from) must write the same moves starting at from, and return the index after the last");
        if (seat >= 0) {
            int drawn = state.randomMove(stack, new SplittableRandom(state.key()));
            require(
                    drawn == legal[new SplittableRandom(state.key()).nextInt(legal.length)],
                    "randomMove must give the move that a draw from the list of moves would");
        }
    }

    private void readsTheNamesOfItsMoves(State state) {
        require(game.move("no such move") == State.NO_MOVE, "an unknown name must be read as NO_MOVE");
        for (int move : Moves.legal(game, state)) {
            String name = game.name(move);
            require(
                    name.matches("[^\\s,;]+"),
                    "'%s' can't be typed in a list of moves: use no space, comma or semicolon",
                    name);
            for (String typed : List.of(name, name.toUpperCase(Locale.ROOT), name.toLowerCase(Locale.ROOT))) {
                require(
                        game.move(typed) == move,
                        "'%s' is not read as the move '%s', though case must not matter",
                        typed,
                        name);
            }
        }
    }

    private void givesChanceProbabilities(State state) {
        if (state.seat() == State.CHANCE) {
            require(game.traits().chance(), "chance moves, but the traits say that it never does");
            double[] probabilities = IntStream.of(Moves.legal(game, state))
                    .mapToDouble(state::probability)
                    .toArray();
            require(Arrays.stream(probabilities).allMatch(each -> each >= 0), "a probability is negative");
            requireSumOfOne("probabilities", Arrays.stream(probabilities).sum());
        }
    }

    private void undoesMoves(State state) {
        Deque<Snapshot> earlier = new ArrayDeque<>();
        while (state.seat() != State.OVER && earlier.size() < LOOKAHEAD) {
            earlier.push(snapshot(state));
            playAtRandom(state);
        }
        while (!earlier.isEmpty()) {
            state.undo();
            requireSame("playing on and undoing", earlier.pop(), state);
        }
    }

    private void makesIndependentCopies(State state) {
        Snapshot original = snapshot(state);
        State copy = state.copy();
        requireSame("copying", original, copy);
        playOn(copy);
        requireSame("playing on a copy", original, state);
    }

    private void tellsPositionsApartByKey(State state) {
        String position =
                game.view(state).get("board") + " with seat " + state.seat() + " to choose from " + legalNames(state);
        String first = positionsByKey.computeIfAbsent(state.key(), key -> position);
        require(first.equals(position), "%s has the same key as %s", position, first);
    }

    private void scoresAsItsScoringSays(State state) {
        List<Double> scores = scores(state);
        require(scores.stream().allMatch(Double::isFinite), "the scores are %s", scores);
        Scoring scoring = game.traits().scoring();
        if (scoring == Scoring.SHARES && state.seat() == State.OVER) {
            requireSumOfOne(
                    "final scores",
                    scores.stream().mapToDouble(Double::doubleValue).sum());
        } else if (scoring == Scoring.SOLVED) {
            boolean isSolved = state.seat() == State.OVER && scores.equals(List.of(1.0));
            require(
                    isSolved || scores.equals(List.of(0.0)),
                    "a puzzle has one seat, which scores 0 until it is solved and then 1");
            for (int move : Moves.legal(game, state)) {
                double cost = MoveCosts.of(state, move);
                require(
                        cost >= 0 && Double.isFinite(cost),
                        "%s costs %s, and a cost must be finite and not negative",
                        game.name(move),
                        cost);
            }
        }
    }

    private void neverRewardsAForfeit(State state) {
        if (game.traits().scoring() == Scoring.SHARES) {
            require(
                    game.seats() < 3 || state instanceof Eliminating,
                    "with three seats or more, a state must be Eliminating");
        } else if (state.seat() >= 0) {
            int seat = state.seat();
            double forfeit = game.forfeitScore(state, seat).orElse(Double.NEGATIVE_INFINITY);
            State later = state.copy();
            playOn(later);
            // An adversary's forfeit is ranked last whatever it scores.
            boolean isAdversary = game.hasAdversary() && seat == 1;
            require(
                    isAdversary || later.seat() != State.OVER || forfeit <= later.score(seat),
                    "a forfeit scores %s, which is more than the %s of playing on",
                    forfeit,
                    later.score(seat));
        }
    }

    private void showsABoard(State state) {
        Map<String, Object> view = game.view(state);
        require(
                view.get("board") instanceof List<?> rows
                        && rows.stream().allMatch(row -> row instanceof String || row instanceof List),
                "the view needs a board, which is a list of rows that are strings or lists");
        require(isJson(view), "the view may hold only maps, lists, strings, numbers, booleans and nulls");
    }

    private void hasFiniteFeatures(State state) {
        if (state.seat() == State.OVER) {
            return;
        }
        Snapshot original = snapshot(state);
        game.features().forEach((name, evaluators) -> {
            Evaluator feature = evaluators.get();
            for (int seat = 0; seat < game.seats(); seat++) {
                require(Double.isFinite(feature.value(state, seat)), "%s is not finite for seat %d", name, seat);
            }
        });
        requireSame("computing the features", original, state);
    }

    private static boolean isJson(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.values().stream().allMatch(Requirements::isJson);
        }
        if (value instanceof List<?> list) {
            return list.stream().allMatch(Requirements::isJson);
        }
        return value == null || value instanceof String || value instanceof Number || value instanceof Boolean;
    }

    private void playOn(State state) {
        for (int ply = 0; ply < LOOKAHEAD && state.seat() != State.OVER; ply++) {
            playAtRandom(state);
        }
    }

    private void playAtRandom(State state) {
        state.play(Moves.random(state, new int[game.traits().moveCodes()], random));
    }

    private Snapshot snapshot(State state) {
        return new Snapshot(game.view(state).toString(), state.seat(), state.key(), legalNames(state), scores(state));
    }

    private List<String> legalNames(State state) {
        return Moves.names(game, Moves.legal(game, state));
    }

    private List<Double> scores(State state) {
        return IntStream.range(0, game.seats()).mapToObj(state::score).toList();
    }

    private void requireSame(String action, Snapshot before, State state) {
        Snapshot after = snapshot(state);
        require(after.equals(before), "%s turned %s into %s", action, before, after);
    }

    private static void requireSumOfOne(String what, double sum) {
        require(Math.abs(sum - 1) <= TOLERANCE, "the %s add up to %s, not 1", what, sum);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would need a library, and this module has none.
    private static void require(boolean holds, String problem, Object... details) {
        if (!holds) {
            throw new AssertionError(String.format(Locale.ROOT, problem, details));
        }
    }
}
