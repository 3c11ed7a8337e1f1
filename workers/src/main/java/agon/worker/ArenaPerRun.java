package agon.worker;

import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Setup;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Plays for any coordinator, in an arena that is made anew when a run is first seen. A worker outlives runs, and
 * between them a user edits a program or trains new weights, of which no old process or cached agent may be left.
 */
final class ArenaPerRun implements JobContext, AutoCloseable {
    private final JobResolver resolver;
    private final int cores;
    private final Set<String> runs = new HashSet<>();
    private final Set<Entrant> checked = ConcurrentHashMap.newKeySet();
    private LocalArena arena;
    private boolean closed;

    ArenaPerRun(JobResolver resolver, int cores) {
        this.resolver = resolver;
        this.cores = cores;
        arena = new LocalArena(resolver.catalog(), cores);
    }

    @Override
    public List<Setup> setups(long job, byte[] json) throws IOException {
        return resolver.accept(json);
    }

    @Override
    public void checkSubmissions(String run, List<Setup> setups) {
        LocalArena current = arena(run);
        for (Setup setup : setups) {
            for (Entrant entrant : setup.seats()) {
                if (entrant.isSubmission() && !checked.contains(entrant)) {
                    current.check(setup.game(), entrant);
                    checked.add(entrant);
                }
            }
        }
    }

    @Override
    public synchronized LocalArena arena(String run) {
        if (!closed && runs.add(run) && runs.size() > 1) {
            arena.close();
            checked.clear();
            arena = new LocalArena(resolver.catalog(), cores);
        }
        return arena;
    }

    @Override
    public synchronized void close() {
        closed = true;
        arena.close();
    }
}
