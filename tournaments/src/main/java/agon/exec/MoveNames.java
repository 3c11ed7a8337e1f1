package agon.exec;

import agon.game.Hashes;
import agon.game.State;
import agon.spec.BadInput;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Numbers the moves of a game as its rules first list them. Any thread may call it. */
final class MoveNames {
    static final int MOST_NAMES = 500_000;

    private static final Pattern FORM = Pattern.compile("(?!\\s)\\P{Cc}{1,100}(?<!\\s)");

    private final Map<String, Integer> numbers = new ConcurrentHashMap<>();
    private final Map<String, Integer> numbersInLowerCase = new ConcurrentHashMap<>();
    private final Map<Integer, String> names = new ConcurrentHashMap<>();

    /** The number of a move that the rules have listed. Throws {@link BadInput} if it can't be a move's name. */
    int add(String name) {
        Integer known = numbers.get(name);
        return known != null ? known : addNew(name);
    }

    /** Text from a player never adds a name, so it can't fill the memory. */
    int find(String name) {
        Integer exact = numbers.get(name);
        return exact != null ? exact : numbersInLowerCase.getOrDefault(name.toLowerCase(Locale.ROOT), State.NO_MOVE);
    }

    String name(int move) {
        return Objects.requireNonNull(names.get(move), "the rules have listed no such move");
    }

    /**
     * The order in which names are met depends on other threads. A search keeps statistics by a move's lowest byte, so
     * that byte comes from the name alone, and a seed still reproduces a match.
     */
    private synchronized int addNew(String name) {
        if (!FORM.matcher(name).matches()) {
            throw new BadInput(BadInput.quote(name) + " can't be a move, which is a word of 1 to 100 characters");
        } else if (names.size() == MOST_NAMES) {
            throw new BadInput("a game may have at most " + MOST_NAMES + " different moves");
        }
        return numbers.computeIfAbsent(name, first -> {
            int move = names.size() << Byte.SIZE | Byte.toUnsignedInt((byte) Hashes.mix(name.hashCode()));
            names.put(move, name);
            numbersInLowerCase.putIfAbsent(name.toLowerCase(Locale.ROOT), move);
            return move;
        });
    }
}
