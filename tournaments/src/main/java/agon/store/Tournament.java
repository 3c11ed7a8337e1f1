package agon.store;

import agon.definition.Definition;
import agon.match.Entrant;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A stored tournament, as it was when it was read.
 *
 * @param played how many of its matches are stored
 * @param departures why each entrant that has left did so, by its number
 * @param commands the command line of each program, with an absolute path, by the entrant's number
 * @param details the build log or stderr of each broken entrant, by its number
 * @param peakMemoryMb the most that each sandboxed entrant has held in a match, by its number
 */
public record Tournament(
        long id,
        Definition definition,
        Owner owner,
        Instant created,
        MatchIds ids,
        long played,
        Status status,
        Map<Integer, Departure> departures,
        Map<Integer, String> commands,
        Map<Integer, String> details,
        Map<Integer, Integer> peakMemoryMb) {

    /** Whether someone started it in the lab, to try a formula. */
    public boolean isRace() {
        return owner == Owner.AUTOMATIC && !definition.format().takesNewcomers();
    }

    /** The entrants that have not left. */
    public List<Entrant> remaining() {
        return IntStream.range(0, definition.entrants().size())
                .filter(number -> !departures.containsKey(number))
                .mapToObj(definition.entrants()::get)
                .toList();
    }

    /** The numbers of all the entrants of one name, which are its versions from the first on. */
    public List<Integer> numbersOf(String name) {
        return IntStream.range(0, definition.entrants().size())
                .filter(number -> definition.entrants().get(number).name().equals(name))
                .boxed()
                .toList();
    }

    /** The entrants' numbers, by their names. Of a name that has several versions, it is the latest one's. */
    public Map<String, Integer> numbers() {
        Map<String, Integer> numbers = new HashMap<>();
        List<Entrant> entrants = definition.entrants();
        IntStream.range(0, entrants.size())
                .forEach(number -> numbers.put(entrants.get(number).name(), number));
        return numbers;
    }
}
