package agon.tree;

import agon.game.State;
import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The names of a tree's moves. A label has one code wherever in the tree it stands, in any letter case. */
final class Labels {
    /** Searches keep room for every code at every ply. */
    private static final int MOST = 4096;

    private static final int LETTERS = 26;
    private static final Pattern FORM = Pattern.compile("[^\\s\\p{Z}\\p{C},;/]{1,40}");

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> codes = new HashMap<>();

    /** What the children in a list are called: a to z, then aa, ab and so on. */
    static String ofPlace(int index) {
        return (index < LETTERS ? "" : ofPlace(index / LETTERS - 1)) + (char) ('a' + index % LETTERS);
    }

    int add(String label, Outline place) {
        if (!FORM.matcher(label).matches()) {
            throw place.mistake(
                    "the label " + BadInput.quote(label) + " should be 1 to 40 characters, with no space or , ; /");
        }
        if (code(label) == State.NO_MOVE) {
            if (names.size() == MOST) {
                throw place.mistake("the tree passes the limit of " + MOST + " different labels");
            }
            codes.put(label.toLowerCase(Locale.ROOT), names.size());
            names.add(label);
        }
        return code(label);
    }

    int code(String label) {
        return codes.getOrDefault(label.toLowerCase(Locale.ROOT), State.NO_MOVE);
    }

    String name(int code) {
        return names.get(code);
    }

    int size() {
        return names.size();
    }
}
