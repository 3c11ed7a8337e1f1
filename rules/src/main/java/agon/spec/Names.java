package agon.spec;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the names that users type, and answers one that doesn't exist with the one that was probably meant. */
public final class Names {
    /** Longer text is not a typing mistake, and comparing it would only cost time. */
    private static final int LONGEST_COMPARED = 64;

    private static final int SHORTEST_ABBREVIATION = 3;

    private Names() {}

    /** The mistake of using {@code name} where only the {@code known} names of this {@code kind} exist. */
    public static BadInput unknown(String kind, String name, Collection<String> known) {
        String hint = nearest(name, known)
                .map(near -> " Did you mean '" + near + "'?")
                .orElse("");
        String choices =
                known.isEmpty() ? " There are none to choose from." : " Choose from: " + String.join(", ", known) + ".";
        return new BadInput("unknown " + kind + " " + BadInput.quote(name) + "." + hint + choices);
    }

    /** An enum's constant as users write it, which is in lower case. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        return Arrays.stream(type.getEnumConstants()).map(Names::of).toList();
    }

    /** The constant that has this name, in any letter case. */
    public static <E extends Enum<E>> E constant(String kind, String name, Class<E> type) {
        int index = all(type).indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw unknown(kind, name, all(type));
        }
        return type.getEnumConstants()[index];
    }

    /** The known name that was probably meant, if any is close enough for that. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        String typed = comparable(name);
        return known.stream()
                .filter(other -> isClose(typed, comparable(other)))
                .min(Comparator.comparingInt(other -> distance(typed, comparable(other))));
    }

    /** All options begin with dashes, so those make no two of them alike. */
    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_COMPARED))
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^-+", "");
    }

    /** A name is close if three quarters of the letters agree, if two are swapped, or if it was cut short. */
    private static boolean isClose(String typed, String other) {
        int distance = distance(typed, other);
        return 4 * distance <= typed.length() + other.length()
                || (distance == 2
                        && Arrays.equals(
                                typed.chars().sorted().toArray(),
                                other.chars().sorted().toArray()))
                || (typed.length() >= SHORTEST_ABBREVIATION && other.startsWith(typed));
    }

    /** The fewest insertions and deletions between two words, which keeps an abbreviation near its full name. */
    private static int distance(String a, String b) {
        int[][] shared = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i < a.length(); i++) {
            for (int j = 0; j < b.length(); j++) {
                shared[i + 1][j + 1] =
                        a.charAt(i) == b.charAt(j) ? shared[i][j] + 1 : Math.max(shared[i][j + 1], shared[i + 1][j]);
            }
        }
        return a.length() + b.length() - 2 * shared[a.length()][b.length()];
    }
}
