package agon.definition;

import agon.game.Hashes;
import agon.match.Entrant;
import agon.spec.BadInput;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Puts the entrants of a knockout or Swiss in the order of their seeds, best first. */
final class Seeding {
    private Seeding() {}

    /** Those that were listed keep their order. A folder's order says nothing of strength, so the others draw lots. */
    static List<Draft.Entry> drawLots(List<Draft.Entry> entries, Draft written, long seed) {
        Set<Draft.Entry> listed = new HashSet<>(written.entries());
        return entries.stream()
                .sorted(Comparator.comparingLong(entry ->
                        listed.contains(entry) ? Long.MIN_VALUE : Hashes.combine(seed, Objects.hashCode(entry.name()))))
                .toList();
    }

    /** In the order of an earlier tournament's standings, followed by those that weren't in it. */
    static List<Entrant> byStandings(List<Entrant> entrants, List<String> standings) {
        if (entrants.stream().map(Entrant::name).noneMatch(standings::contains)) {
            throw new BadInput("no entrant has a name under which it played in that tournament");
        }
        Map<String, Integer> places = new HashMap<>();
        standings.forEach(name -> places.put(name, places.size()));
        return entrants.stream()
                .sorted(Comparator.comparingInt(entrant -> places.getOrDefault(entrant.name(), standings.size())))
                .toList();
    }
}
