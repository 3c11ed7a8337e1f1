package agon.competition;

import agon.sprt.Sprt;
import agon.text.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one kind of competition says in a report, besides the leaderboard. */
public interface Section {
    Section NONE = new Section() {};

    /** The parts of a report for reading, which a section puts in order. */
    interface Layout {
        void leaderboard();

        /** The remarks, the crosstable and the specs. */
        void comparisons();

        void forfeits();

        void table(Table table);

        void lines(List<String> lines);
    }

    /** Its fields in the report's JSON. */
    default Map<String, Object> fields() {
        return Map.of();
    }

    /** The sequential test that decides the tournament, if one does. */
    default Optional<Sprt.Summary> test() {
        return Optional.empty();
    }

    /** They come before the leaderboard's own remarks. */
    default List<String> remarks() {
        return List.of();
    }

    default void layOut(Layout page) {
        page.leaderboard();
        page.comparisons();
        page.forfeits();
    }
}
