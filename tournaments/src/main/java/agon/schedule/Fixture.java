package agon.schedule;

import java.util.List;
import java.util.Set;

/**
 * One match that is to be played.
 *
 * @param number from 0, in the order of the schedule
 * @param round from 1; it picks the opening and the seed of chance
 * @param players the entrants' numbers, by seat
 */
public record Fixture(int number, int round, List<Integer> players) {
    public boolean hasAny(Set<Integer> entrants) {
        return !entrants.isEmpty() && players.stream().anyMatch(entrants::contains);
    }
}
