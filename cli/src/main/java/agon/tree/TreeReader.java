package agon.tree;

import agon.game.State;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Numbers;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a file's outline into a game. A node is a value (a leaf), a list of children (turns go round), or a map that
 * names whose turn it is and may give a {@code value} and a probability {@code p}.
 */
final class TreeReader {
    private static final int MAX_PLAYERS = 8;
    private static final int MAX_HEIGHT = 100;
    private static final double LARGEST_VALUE = 1e12;
    private static final double TOLERANCE = 1e-6;

    private final Outline file;
    private final Labels labels = new Labels();

    /** A tree with no {@code players} is between MAX and MIN, and has one number where others have a list. */
    private final boolean zeroSum;

    private final int seats;
    private final Map<String, Integer> turns = new LinkedHashMap<>();
    private int nodes;
    private boolean hasChance;

    TreeReader(Outline file) {
        this.file = file;
        Outline players = fields(file).get("players");
        zeroSum = players == null;
        seats = players == null
                ? 2
                : (int) at(players, () -> Numbers.whole(text(players), 2, MAX_PLAYERS))
                        .longValue();
        for (int seat = 0; seat < seats; seat++) {
            turns.put(zeroSum ? List.of("max", "min").get(seat) : "seat" + seat, seat);
        }
        turns.put("chance", State.CHANCE);
    }

    /** @param first who moves at the root, unless the file says */
    TreeGame game(Spec spec, int first) {
        TreeNode root = node(file, first, 0, List.of("players"));
        if (root.branches().isEmpty()) {
            throw file.mistake("the tree is a single leaf, with no move to make");
        }
        return new TreeGame(spec, root, labels, zeroSum, hasChance);
    }

    /** @param due the seat whose turn it is unless the node says */
    private TreeNode node(Outline node, int due, int level, List<String> extraKeys) {
        if (level > MAX_HEIGHT) {
            throw node.mistake("the tree passes the limit of " + MAX_HEIGHT + " levels");
        }
        if (!node.isMap()) {
            return isValue(node) ? leaf(node) : inner(node, due, due, null, level);
        }
        Map<String, Outline> fields = fields(node);
        List<String> known = new ArrayList<>(turns.keySet());
        known.add("value");
        known.addAll(extraKeys);
        fields.forEach((key, field) -> {
            if (!known.contains(key)) {
                throw field.mistake(
                        String.valueOf(Names.unknown("key", key, known).getMessage()));
            }
        });
        List<String> movers =
                turns.keySet().stream().filter(fields::containsKey).toList();
        Outline value = fields.get("value");
        if (movers.isEmpty() && value != null) {
            return leaf(value);
        }
        if (movers.size() != 1) {
            throw node.mistake("a node needs exactly one of " + String.join(", ", turns.keySet()) + ", or a value");
        }
        String mover = movers.get(0);
        return inner(Objects.requireNonNull(fields.get(mover)), turns.getOrDefault(mover, due), due, value, level);
    }

    private TreeNode leaf(Outline value) {
        return new TreeNode(nodes++, State.OVER, values(value), List.of());
    }

    private TreeNode inner(Outline children, int seat, int due, @Nullable Outline estimate, int level) {
        List<Outline> parts = children.parts();
        if (parts.isEmpty()) {
            throw children.mistake("a node needs a list or map of one child or more");
        }
        boolean chance = seat == State.CHANCE;
        hasChance |= chance;
        List<Double> probabilities = chance ? probabilities(children) : Collections.nCopies(parts.size(), 1.0);
        List<TreeNode.Branch> branches = new ArrayList<>();
        Set<Integer> taken = new HashSet<>();
        for (int i = 0; i < parts.size(); i++) {
            Outline part = parts.get(i);
            String label = Objects.requireNonNullElse(part.key(), Labels.ofPlace(i));
            int move = labels.add(label, part);
            if (!taken.add(move)) {
                throw part.mistake("two children are labelled " + BadInput.quote(label));
            }
            TreeNode child =
                    node(part, chance ? due : (seat + 1) % seats, level + 1, chance ? List.of("p") : List.of());
            branches.add(new TreeNode.Branch(move, probabilities.get(i), child));
        }
        List<Double> values = estimate == null ? Collections.nCopies(seats, 0.0) : values(estimate);
        return new TreeNode(nodes++, seat, values, List.copyOf(branches));
    }

    /** Children without a {@code p} share what the others leave. */
    private static List<Double> probabilities(Outline children) {
        double[] given = children.parts().stream()
                .map(child -> fields(child).get("p"))
                .mapToDouble(p -> p == null ? 0 : at(p, () -> probability(text(p))))
                .toArray();
        double sum = IntStream.range(0, given.length).mapToDouble(i -> given[i]).sum();
        long open = IntStream.range(0, given.length).filter(i -> given[i] == 0).count();
        if (open == 0 ? Math.abs(sum - 1) > TOLERANCE : sum > 1 - TOLERANCE) {
            throw children.mistake("the probabilities add up to " + (float) sum
                    + (open == 0 ? ", not 1 (a fraction may be written 1/3)" : ", which leaves none for the rest"));
        }
        return IntStream.range(0, given.length)
                .mapToObj(i -> given[i] == 0 ? (1 - sum) / open : given[i])
                .toList();
    }

    private static double probability(String text) {
        String[] fraction = text.replaceFirst("%$", "/100").split("/", 2);
        double divisor = fraction.length == 1 ? 1 : Numbers.decimal(fraction[1], 1, LARGEST_VALUE);
        return Numbers.decimal(fraction[0], 1 / LARGEST_VALUE, divisor) / divisor;
    }

    private boolean isValue(Outline node) {
        return node.text() != null || (!zeroSum && node.parts().stream().allMatch(part -> part.text() != null));
    }

    private List<Double> values(Outline value) {
        if (zeroSum) {
            return List.of(number(value), 0 - number(value));
        }
        if (value.isMap() || value.parts().size() != seats) {
            throw value.mistake("a value should be a list of " + seats + " numbers, one for each seat");
        }
        return value.parts().stream().map(TreeReader::number).toList();
    }

    private static double number(Outline value) {
        return at(value, () -> Numbers.decimal(text(value), -LARGEST_VALUE, LARGEST_VALUE));
    }

    private static String text(Outline scalar) {
        if (scalar.text() == null) {
            throw new BadInput("there should be one number here");
        }
        return scalar.text();
    }

    /** A map's entries by key, in lower case and without spaces. Anything else has none. */
    private static Map<String, Outline> fields(Outline node) {
        Map<String, Outline> fields = new HashMap<>();
        for (Outline part : node.parts()) {
            String key = part.key();
            if (key != null && fields.put(key.toLowerCase(Locale.ROOT).replace(" ", ""), part) != null) {
                throw part.mistake(BadInput.quote(key) + " is given twice");
            }
        }
        return fields;
    }

    private static <T> T at(Outline place, Supplier<T> step) {
        return BadInput.at("line " + place.line(), step);
    }
}
