package agon.exchange;

import agon.rating.Duels;
import agon.spec.BadInput;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Numbers the players of a file in the order in which they appear. */
final class Outsiders {
    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    /** The numbers of one match's players. */
    List<Integer> of(List<String> names) {
        List<Integer> players = new ArrayList<>(names.size());
        for (String name : names) {
            if (name == null || name.isBlank()) {
                throw new BadInput("a player has no name");
            }
            int number = numbers.computeIfAbsent(
                    Normalizer.normalize(name.strip(), Normalizer.Form.NFC), first -> numbers.size());
            if (players.contains(number)) {
                throw new BadInput(BadInput.quote(name) + " can't play against itself");
            }
            players.add(number);
        }
        if (numbers.size() > Duels.MAX_PLAYERS) {
            throw new BadInput("at most " + Duels.MAX_PLAYERS + " players can be rated together");
        }
        return players;
    }

    List<String> names() {
        return List.copyOf(numbers.keySet());
    }

    /** In a file typed by hand, two such names are as likely to be one player as two. */
    void refuseLookalikes() {
        Map<String, String> spellings = new HashMap<>();
        for (String name : numbers.keySet()) {
            String other = spellings.put(essence(name), name);
            if (other != null) {
                throw new BadInput(BadInput.quote(other) + " and " + BadInput.quote(name) + " look like one name."
                        + " If they are one player, spell it the same everywhere. If they are two, rename one");
            }
        }
    }

    /** Without letter case, spaces, a full stop at the end, or wide forms of letters. */
    private static String essence(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\s|\\.$", "");
    }
}
