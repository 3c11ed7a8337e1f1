package agon.worker;

import agon.arena.Arena;
import agon.match.Setup;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Gives a {@link JobConsumer} the matches of each job, and the arena to play them in. */
public interface JobContext {
    /** Empty if the jobs of any run will do. */
    default Optional<String> onlyRun() {
        return Optional.empty();
    }

    /** The matches of a job. It throws {@link agon.spec.BadInput} if this machine must not play them. */
    List<Setup> setups(long job, byte[] json) throws IOException;

    /** Throws {@link agon.spec.BadInput} if a submission that works on the coordinator can't be built or started here. */
    default void checkSubmissions(String run, List<Setup> setups) {}

    Arena arena(String run);
}
