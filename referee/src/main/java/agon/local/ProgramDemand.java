package agon.local;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How many matches each program is playing at once. Each of them takes a process of its own. */
final class ProgramDemand {
    private static final class Count {
        int playing;
        int most = 1;
    }

    private final Map<String, Count> byName = new HashMap<>();

    /** Whether a match would have one of its programs play more matches at once than it ever has. */
    boolean wouldGrow(List<String> programs) {
        for (String name : programs) {
            Count count = byName.get(name);
            if (count != null && count.playing == count.most) {
                return true;
            }
        }
        return false;
    }

    /** @param change 1 when a match begins, and -1 when it ends */
    void add(List<String> programs, int change) {
        for (String name : programs) {
            Count count = byName.computeIfAbsent(name, first -> new Count());
            count.playing += change;
            count.most = Math.max(count.most, count.playing);
        }
    }
}
