package agon.store;

import java.util.List;
import java.util.function.Predicate;

/**
 * Which match each of a tournament's fixtures is stored as. IDs are reserved in one range when the tournament is made, and in
 * another each time that it is extended, so they rise with the fixtures' numbers.
 */
public record MatchIds(List<Range> ranges) {
    /** Fixtures from this one on have consecutive IDs, until a later range begins. */
    record Range(int firstFixture, long firstMatch) {}

    public long match(long fixture) {
        Range range = last(each -> each.firstFixture() <= fixture);
        return range.firstMatch() + fixture - range.firstFixture();
    }

    public int fixture(long match) {
        Range range = last(each -> each.firstMatch() <= match);
        return Math.toIntExact(range.firstFixture() + match - range.firstMatch());
    }

    private Range last(Predicate<Range> hasBegun) {
        int index = ranges.size() - 1;
        while (index > 0 && !hasBegun.test(ranges.get(index))) {
            index--;
        }
        return ranges.get(index);
    }
}
