package agon.exec;

import agon.game.Hashes;
import agon.game.Scoring;
import agon.game.State;
import agon.json.Json;
import agon.spec.BadInput;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the rules say of one position, checked so that no search or referee can be misled by it.
 *
 * @param weights for each legal move, its probability if chance moves, and otherwise its cost; empty if all costs are 1
 * @param details the {@link Detail}s that were asked for. The components after it are empty without theirs.
 * @param features for each seat
 */
@SuppressWarnings("ArrayRecordComponent") // A search copies the moves at every node, and no answer is ever changed.
record RulesAnswer(
        int seat,
        int[] legal,
        double[] weights,
        double[] scores,
        int details,
        Map<String, Object> view,
        long key,
        List<Map<String, Double>> features) {
    static final int MOST_LEGAL = 4096;

    private static final double TOLERANCE = 1e-9;
    private static final double[] NONE = {};
    private static final Pattern FEATURE = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");
    private static final TypeReference<Map<String, Object>> OBJECT = new TypeReference<>() {};

    /** Throws {@link BadInput} with what the rules got wrong. */
    static RulesAnswer read(JsonNode reply, int details, RulesHello game, MoveNames names) {
        JsonNode mover = reply.path("seat");
        int seat = mover.asInt();
        if (!mover.isInt() || seat < State.OVER || seat >= game.seats()) {
            throw wrong("seat", "a seat from 0 to " + (game.seats() - 1) + ", CHANCE (-1) or OVER (-2)", mover);
        }
        boolean isOver = seat == State.OVER;
        int[] legal = isOver ? new int[0] : legal(reply.path("legal"), names);
        return new RulesAnswer(
                seat,
                legal,
                weights(reply, seat, legal.length),
                isOver || game.scoring() == Scoring.POINTS
                        ? scores(reply.path("scores"), game)
                        : new double[game.seats()],
                details,
                (details & Detail.VIEW.bit) == 0 ? Map.of() : view(reply.path("view")),
                (details & Detail.KEY.bit) == 0 ? 0 : key(reply.path("key")),
                (details & Detail.FEATURES.bit) == 0 || isOver ? List.of() : features(reply.path("features"), game));
    }

    /** The same position in a puzzle whose moves have run out. */
    RulesAnswer unsolved() {
        return new RulesAnswer(
                State.OVER, new int[0], NONE, new double[1], details, view, Hashes.combine(key, State.OVER), List.of());
    }

    double weight(int move) {
        for (int i = 0; i < weights.length; i++) {
            if (legal[i] == move) {
                return weights[i];
            }
        }
        return 1;
    }

    /** Names the first thing that differs between two answers with the same details. Keys may differ harmlessly. */
    Optional<String> differenceFrom(RulesAnswer other) {
        return Stream.of(
                        seat == other.seat ? "" : "seat",
                        view.equals(other.view) ? "" : "view",
                        Arrays.equals(legal, other.legal) ? "" : "legal moves",
                        Arrays.equals(scores, other.scores) ? "" : "scores",
                        Arrays.equals(weights, other.weights) ? "" : "probabilities or costs",
                        features.equals(other.features) ? "" : "features")
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    private static int[] legal(JsonNode list, MoveNames names) {
        if (!list.isArray()) {
            throw wrong("legal", "a list of moves", list);
        } else if (list.isEmpty()) {
            throw new BadInput("there is no legal move, but the seat is not OVER. End the match, or offer a pass");
        } else if (list.size() > MOST_LEGAL) {
            throw new BadInput(list.size() + " moves are legal, and the limit is " + MOST_LEGAL
                    + ". Split a move into several turns of one seat");
        }
        int[] legal = new int[list.size()];
        for (int i = 0; i < legal.length; i++) {
            if (!list.get(i).isTextual()) {
                throw wrong("each legal move", "a string", list.get(i));
            }
            legal[i] = names.add(list.get(i).textValue());
        }
        int[] sorted = legal.clone();
        Arrays.sort(sorted);
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i] == sorted[i - 1]) {
                throw new BadInput("the move " + BadInput.quote(names.name(sorted[i])) + " is listed twice");
            }
        }
        return legal;
    }

    private static double[] weights(JsonNode reply, int seat, int moves) {
        String field = seat == State.CHANCE ? "probabilities" : "costs";
        if (seat == State.OVER || (seat != State.CHANCE && !reply.has(field))) {
            return NONE;
        }
        double[] weights = numbers(field, reply.path(field), moves, "legal move");
        if (Arrays.stream(weights).anyMatch(weight -> weight < 0)) {
            throw wrong(field, "0 or more", reply.path(field));
        } else if (seat == State.CHANCE && !areShares(weights)) {
            throw wrong(field, "numbers that add up to 1", reply.path(field));
        }
        return weights;
    }

    private static double[] scores(JsonNode list, RulesHello game) {
        double[] scores = numbers("scores", list, game.seats(), "seat");
        if (game.scoring() == Scoring.SHARES && !areShares(scores)) {
            throw wrong("unless the scoring is points, final scores", "shares that add up to 1, such as [1,0]", list);
        } else if (game.scoring() == Scoring.SOLVED && scores[0] != 0 && scores[0] != 1) {
            throw wrong("a puzzle's final scores", "[1] if it is solved and [0] if not", list);
        }
        return scores;
    }

    private static boolean areShares(double[] numbers) {
        return Arrays.stream(numbers).allMatch(share -> share >= 0)
                && Math.abs(Arrays.stream(numbers).sum() - 1) <= TOLERANCE;
    }

    /** Reads a list that has a finite number for each seat or move. */
    static double[] numbers(String field, JsonNode list, int count, String each) {
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = list.size() == count ? number(list.path(i)) : Double.NaN;
            if (!Double.isFinite(numbers[i])) {
                throw wrong(field, "a list with one finite number for each " + each + " (" + count + ")", list);
            }
        }
        return numbers;
    }

    /** A comparison is a handy score or feature, so true counts as 1. */
    private static double number(JsonNode value) {
        return value.isNumber() || value.isBoolean() ? value.asDouble() : Double.NaN;
    }

    private static Map<String, Object> view(JsonNode view) {
        JsonNode board = view.path("board");
        boolean hasRows = board.isArray() && board.valueStream().allMatch(row -> row.isTextual() || row.isArray());
        if (!view.isObject() || !(hasRows || board.isMissingNode())) {
            throw wrong("view", "a dictionary whose board is a list of rows, each a string or a list", view);
        }
        Map<String, Object> fields = Json.MAPPER.convertValue(view, OBJECT);
        fields.putIfAbsent("board", List.of());
        return Collections.unmodifiableMap(fields);
    }

    private static long key(JsonNode key) {
        if (!key.isTextual() && !key.isIntegralNumber()) {
            throw wrong("key", "a string or a whole number", key);
        }
        return key.asText().chars().asLongStream().reduce(0, Hashes::combine);
    }

    private static List<Map<String, Double>> features(JsonNode list, RulesHello game) {
        List<Map<String, Double>> features = new ArrayList<>();
        for (int seat = 0; seat < game.seats(); seat++) {
            JsonNode named = list.path(seat);
            if (!named.isObject() && !list.isMissingNode()) {
                throw wrong("a seat's features", "a dictionary of numbers", named);
            }
            Map<String, Double> values = new LinkedHashMap<>();
            for (Map.Entry<String, JsonNode> feature : named.properties()) {
                double value = number(feature.getValue());
                if (!FEATURE.matcher(feature.getKey()).matches() || Double.isNaN(value)) {
                    throw wrong("a seat's features", "numbers with names of letters, digits and _", named);
                }
                values.put(feature.getKey().toLowerCase(Locale.ROOT), value);
            }
            features.add(values);
        }
        return features;
    }

    private static BadInput wrong(String what, String wanted, JsonNode given) {
        return new BadInput(what + " should be " + wanted + ", not "
                + (given.isMissingNode() ? "left out" : BadInput.quote(given.toString())));
    }
}
