package agon.negamax;

import agon.spec.Names;
import agon.spec.Option;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/** What {@code id} adds to plain alpha-beta. Each can be turned off, to measure what it is worth. */
public enum Technique {
    /** Remembers the value and best move of positions already searched. */
    TABLE(true),
    /** Searches every move but the first with a null window, which only asks whether it is better. */
    PVS(true),
    /** Tries first the move that last refuted a sibling of this position. */
    KILLERS(true),
    /** Tries early the moves that have often refuted others. */
    HISTORY(true),
    /** Searches only one of each set of moves that mirror one another. */
    SYMMETRY(false),
    /** Looks less far after moves that come late in the order, unless they turn out well. */
    REDUCTIONS(false),
    /** Where the heuristic also rates moves, spends the depth on likely lines, and skips unlikely moves. */
    POLICY(false),

    /** Takes the game's exact result where it has one, as for a partitioned board. */
    ENDGAME(false);

    static final Option<Set<Technique>> OFF = Option.of(
            "off",
            "techniques to do without, joined by +: " + String.join(", ", Names.all(Technique.class)),
            Technique::read,
            techniques -> techniques.stream().map(Names::of).collect(Collectors.joining("+")));

    private final boolean keepsValue;

    Technique(boolean keepsValue) {
        this.keepsValue = keepsValue;
    }

    /** Whether a search to a given depth still returns minimax's value. */
    boolean keepsValue() {
        return keepsValue;
    }

    private static Set<Technique> read(String text) {
        Set<Technique> techniques = EnumSet.noneOf(Technique.class);
        for (String part : text.split("\\+", -1)) {
            techniques.add(Names.constant("technique", part.strip(), Technique.class));
        }
        return techniques;
    }
}
